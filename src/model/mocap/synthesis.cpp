#include "model/mocap/synthesis.h"

#include <algorithm>
#include <cmath>

#include "model/mocap/gaps.h"
#include "model/mocap/joint_angles.h"

namespace wardsim::mocap {
namespace {

std::size_t fullest_frame(const Table<LimbId, LimbTrack>& tracks, std::size_t frames) {
  std::vector<int> seen(frames);
  for (const LimbTrack& track : tracks)
    for (std::size_t frame = 0; frame < track.frames.size(); ++frame)
      seen[frame] += track.frames[frame] ? 1 : 0;
  return std::ranges::max_element(seen) - seen.begin();
}

/// A hidden limb goes along with its parent.
std::vector<DualQuat> bridged_on(const std::vector<DualQuat>& parent,
                                 std::vector<std::optional<DualQuat>> poses) {
  for (std::size_t frame = 0; frame < poses.size(); ++frame)
    if (poses[frame]) poses[frame] = parent[frame].inverse() * *poses[frame];
  std::vector<DualQuat> whole = bridged(poses, blend);
  for (std::size_t frame = 0; frame < whole.size(); ++frame) whole[frame] = parent[frame] * whole[frame];
  return whole;
}

/// The limb as near to `measured` as its joint lets it be. Both are in the parent's space.
DualQuat assembled(const JointSolution& joint, const DualQuat& measured) {
  if (!joint.moves()) return measured;
  const bool is_hinge = joint.parent_axis != Vec3d(0);
  const Quatd turn =
      is_hinge ? Quatd(measured.real * joint.child_axis, joint.parent_axis) * measured.real : measured.real;
  return DualQuat::of(turn, joint.in_parent - turn * joint.in_child);
}

/// An axis has no direction of its own, so its greatest coordinate is made positive.
Vec3d signed_axis(Vec3d axis) {
  const double most = std::max({axis.x, axis.y, axis.z});
  return most < -std::min({axis.x, axis.y, axis.z}) ? -axis : axis;
}

void set_free(LimbId limb, const LimbTrack& track, Synthesis& synthesis) {
  if (!track.is_tracked()) return;
  LimbMotion& motion = synthesis.motion[limb];
  motion.recovered = motion.measured = bridged(track.frames, blend);
  synthesis.skeleton[limb].frame = motion.measured[synthesis.reference_frame];
}

void hang_limb(LimbId limb, LimbId parent, const JointSolution& joint, const LimbTrack& track,
               Synthesis& synthesis) {
  const std::size_t reference = synthesis.reference_frame;
  const std::vector<DualQuat>& carrier = synthesis.motion[parent].measured;
  const std::vector<DualQuat>& measured = synthesis.motion[limb].measured = bridged_on(carrier, track.frames);
  const DualQuat& base = synthesis.skeleton[parent].frame;
  synthesis.skeleton[limb] = {base * assembled(joint, carrier[reference].inverse() * measured[reference]),
                              joint.finding, base * joint.in_parent,
                              signed_axis(base.real * joint.parent_axis), joint.uncertainty_m};
}

}  // namespace

Vec3d Synthesis::centre_at(LimbId limb, std::size_t frame) const {
  return motion[limb].recovered[frame] * (skeleton[limb].frame.inverse() * skeleton[limb].centre);
}

Synthesis synthesise(const BodyChains& body, const Table<LimbId, LimbTrack>& tracks, std::size_t frames) {
  const std::size_t count = body.limbs.size();
  Synthesis result{fullest_frame(tracks, frames), Table<LimbId, SkeletonLimb>(count),
                   Table<LimbId, LimbMotion>(count)};
  for (const LimbId limb : body.limbs.ids())
    if (!body.limbs[limb].parent) set_free(limb, tracks[limb], result);
  Table<LimbId, std::optional<JointSolution>> joints(count);
  for (const std::vector<LimbId>& chain : body.chains) {
    for (const LimbId limb : chain) {
      const LimbId parent = *body.limbs[limb].parent;
      joints[limb] = solve_joint(body.limbs[limb].type, tracks[parent], tracks[limb], joints[parent]);
      if (joints[limb]->finding == JointFinding::Unseen)
        set_free(limb, tracks[limb], result);
      else
        hang_limb(limb, parent, *joints[limb], tracks[limb], result);
    }
    solve_angles(body, tracks, chain, result);
  }
  return result;
}

}  // namespace wardsim::mocap
