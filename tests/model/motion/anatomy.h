// Measuring a posed body from its skinning matrices alone, as a mesh would feel them.
#pragma once

#include <vector>

#include "model/motion/pose.h"

namespace wardsim {

struct Capsule {
  Vec3 a{0};
  Vec3 b{0};
  float radius_m = 0;

  /// Negative inside.
  float distance_to(Vec3 point) const;
};

/// Everything it returns is in the world.
struct Anatomy {
  Physique physique;
  Pose pose;

  /// `left_point` is in bind space, for the left side.
  Vec3 carried(int bone, Vec3 left_point, Side side = Side::Left) const;
  /// `point` is in hand space.
  Vec3 on_arm(int bone, Vec3 point, Side side) const;

  Vec3 shoulder(Side side) const;
  Vec3 elbow(Side side) const;
  Vec3 wrist(Side side) const;
  Vec3 palm(Side side) const;
  Vec3 fingertip(Side side, int digit) const;
  Vec3 hip(Side side) const;
  Vec3 knee(Side side) const;
  Vec3 ankle(Side side) const;
  Vec3 eye() const;
  /// The way that a bone's +z points.
  Vec3 facing(int bone) const;

  /// The fingers, the palm and the lower half of the forearm.
  std::vector<Capsule> hand(Side side) const;
  /// How far inside the trunk or the head `point` is; negative outside.
  float depth_m(Vec3 point) const;
};

/// The deepest that any of one set is inside any of the other; negative if they are apart.
float overlap_m(const std::vector<Capsule>& first, const std::vector<Capsule>& second);
float degrees_between(Vec3 a, Vec3 b);

}  // namespace wardsim
