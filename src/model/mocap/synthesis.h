// Kinematic synthesis: a fixed skeleton and its joint angles, from nothing but
// the frames of the limbs.
#pragma once

#include <cstddef>
#include <vector>

#include "model/mocap/body_chains.h"
#include "model/mocap/joint_solver.h"
#include "model/mocap/limb_track.h"

namespace wardsim::mocap {

/// A limb and the joint that carries it, in the world, in the reference pose.
struct SkeletonLimb {
  DualQuat frame;
  JointFinding finding = JointFinding::Unseen;
  Vec3d centre{0};  ///< It means nothing unless the joint was found.
  Vec3d axis{0};    ///< Of a hinge that moved; otherwise zero.
  double uncertainty_m = 0;

  /// A root, or a limb that has lost its parent. It simply follows its own frames.
  bool is_free() const { return finding == JointFinding::Unseen; }
};

/// By frame, with gaps bridged. Empty for a limb that was not tracked.
struct LimbMotion {
  std::vector<DualQuat> measured;   ///< The limb's frames as they were given.
  std::vector<DualQuat> recovered;  ///< And as the skeleton has them.
  /// The joint's angles from the reference pose: radians about that pose's axes, as a rotation vector.
  std::vector<Vec3d> angles;
};

struct Synthesis {
  std::size_t reference_frame = 0;  ///< The first of those that show the most limbs.
  Table<LimbId, SkeletonLimb> skeleton;
  Table<LimbId, LimbMotion> motion;

  /// Where the recovered motion has the centre of the limb's joint.
  Vec3d centre_at(LimbId limb, std::size_t frame) const;
};

/// Each limb that is tracked must have `frames` frames, and be seen in one.
Synthesis synthesise(const BodyChains& body, const Table<LimbId, LimbTrack>& tracks, std::size_t frames);

}  // namespace wardsim::mocap
