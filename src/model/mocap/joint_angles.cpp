#include "model/mocap/joint_angles.h"

#include <algorithm>
#include <cmath>

#include "model/mocap/linear.h"

namespace wardsim::mocap {
namespace {

constexpr int kAngleRounds = 3;
constexpr double kAngleDamping = 1e-5;
/// A limb in a gap has only a guess to go by, and gives way to those that are seen.
constexpr double kHiddenWeight = 0.01;

/// A joint and its limb, at the frame being solved.
struct ChainLink {
  SkeletonLimb* bone;
  const LimbTrack* track;
  LimbMotion* motion;
  std::vector<Vec3d> freedoms;  ///< The axes that it can turn about, in the reference pose.
  Quatd turn{1, 0, 0, 0};
  DualQuat carrier;  ///< The displacement of its parent from the reference pose.

  DualQuat displacement() const { return carrier * DualQuat::about(bone->centre, turn); }
};

std::vector<Vec3d> freedoms_of(const SkeletonLimb& bone) {
  if (bone.finding == JointFinding::Still) return {};
  if (bone.axis != Vec3d(0)) return {bone.axis};
  return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

/// Joint by joint, the turn that gives each limb its measured attitude, or comes nearest.
void aim_links(std::vector<ChainLink>& links, DualQuat carrier, std::size_t frame) {
  for (ChainLink& link : links) {
    const Quatd wanted = (carrier.inverse() * link.motion->measured[frame] * link.bone->frame.inverse()).real;
    Vec3d allowed(0);
    for (const Vec3d& axis : link.freedoms)
      allowed += axis * glm::dot(axis, Vec3d(wanted.x, wanted.y, wanted.z));
    link.turn = glm::normalize(Quatd(wanted.w, allowed));
    link.carrier = carrier;
    carrier = link.displacement();
  }
}

/// A Gauss-Newton step on the design equations of the whole chain, so that errors do not add up along it.
void refine_links(std::vector<ChainLink>& links, std::size_t unknowns, std::size_t frame) {
  LeastSquares equations(unknowns);
  std::vector<std::pair<Vec3d, Vec3d>> lines;  // A point and a direction in the world, for each unknown.
  std::vector<Vec3d> slopes;
  for (const ChainLink& link : links) {
    for (const Vec3d& axis : link.freedoms)
      lines.emplace_back(link.carrier * link.bone->centre, link.carrier.real * axis);
    const DualQuat placed = link.displacement() * link.bone->frame;
    for (const Vec3d& probe : link.track->probes) {
      const Vec3d point = placed * probe;
      slopes.clear();
      for (const auto& [centre, axis] : lines) slopes.push_back(glm::cross(axis, point - centre));
      equations.add(slopes, link.motion->measured[frame] * probe - point,
                    link.track->frames[frame] ? 1 : kHiddenWeight);
    }
  }
  const std::vector<double> steps = equations.solve(kAngleDamping);
  auto step = steps.begin();
  DualQuat carrier = links.front().carrier;
  for (ChainLink& link : links) {
    Vec3d change(0);
    for (const Vec3d& axis : link.freedoms) change += axis * *step++;
    link.turn = turn_by(change) * link.turn;
    link.carrier = carrier;
    carrier = link.displacement();
  }
}

void solve_frame(std::vector<ChainLink>& links, const DualQuat& carrier, std::size_t frame) {
  std::size_t unknowns = 0;
  for (const ChainLink& link : links) unknowns += link.freedoms.size();
  aim_links(links, carrier, frame);
  for (int round = 0; round < kAngleRounds; ++round) refine_links(links, unknowns, frame);
}

/// The reference pose was put together a limb at a time, with each one's noise carried down the chain.
void settle_reference(std::vector<ChainLink>& links, std::size_t frame) {
  solve_frame(links, {}, frame);
  for (ChainLink& link : links) {
    SkeletonLimb& bone = *link.bone;
    bone.frame = link.displacement() * bone.frame;
    bone.centre = link.carrier * bone.centre;
    bone.axis = link.carrier.real * bone.axis;
    link.freedoms = freedoms_of(bone);
  }
}

void solve_links(std::vector<ChainLink>& links, const SkeletonLimb& base, const LimbMotion& base_motion) {
  for (std::size_t frame = 0; frame < base_motion.recovered.size(); ++frame) {
    solve_frame(links, base_motion.recovered[frame] * base.frame.inverse(), frame);
    for (const ChainLink& link : links) {
      link.motion->angles.push_back(vector_of(link.turn));
      link.motion->recovered.push_back(link.displacement() * link.bone->frame);
    }
  }
}

}  // namespace

void solve_angles(const BodyChains& body, const Table<LimbId, LimbTrack>& tracks,
                  std::span<const LimbId> chain, Synthesis& synthesis) {
  const auto is_free = [&](LimbId limb) { return synthesis.skeleton[limb].is_free(); };
  // A limb that was not tracked breaks the chain into runs.
  for (auto limb = std::ranges::find_if_not(chain, is_free); limb != chain.end();
       limb = std::find_if_not(limb, chain.end(), is_free)) {
    const LimbId base = *body.limbs[*limb].parent;
    std::vector<ChainLink> links;
    for (; limb != chain.end() && !is_free(*limb); ++limb) {
      SkeletonLimb& bone = synthesis.skeleton[*limb];
      links.push_back({&bone, &tracks[*limb], &synthesis.motion[*limb], freedoms_of(bone)});
    }
    settle_reference(links, synthesis.reference_frame);
    solve_links(links, synthesis.skeleton[base], synthesis.motion[base]);
  }
}

}  // namespace wardsim::mocap
