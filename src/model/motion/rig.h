// Inverse kinematics: from where the trunk, hands and feet should be to all 51 bones.
//
// Body space is a person's model space divided by their scale, so that bind sizes hold in it.
#pragma once

#include <array>

#include "model/motion/frame.h"
#include "model/motion/hand_shape.h"
#include "model/motion/physique.h"
#include "model/motion/skeleton.h"

namespace wardsim::motion {

struct ArmGoal {
  /// At the wrist, y along the fingers and z out of the back. On the right, x is away from the thumb.
  Frame hand;
  HandShape shape;
  float elbow_out = 0;  ///< 0 lets the elbow hang, and 1 lifts it well clear of the ribs.
  float slack = 0;      ///< The share of the wrist's bend to let go, as a hand does on its way somewhere.
  /// Where the elbow points, in the chest's axes. Its length, up to 1, is its say against the usual way.
  Vec3 elbow{0};
};

/// The hand turns the way that a forearm can, even where the other way round is shorter.
ArmGoal blend(const ArmGoal& from, const ArmGoal& to, float share, Side side);

/// What every layer of motion reads and writes, in body space.
struct BodyPlan {
  Frame pelvis;            ///< From bind space.
  Quat spine = kUnturned;  ///< The chest on the pelvis.
  Quat neck = kUnturned;   ///< The skull on the chest.
  Quat eyes = kUnturned;   ///< In the skull.
  std::array<ArmGoal, 2> arms;
  std::array<Frame, 2> feet;  ///< At the ankle; unturned is flat and pointing ahead.

  Frame chest() const { return pelvis * Frame::about(kChestPivot, spine); }
  Frame skull() const { return chest() * Frame::about(kSkullPivot, neck); }
};

/// An arm as it comes out: the hand falls short of a goal that is out of reach.
struct ArmJoints {
  Vec3 shoulder{0};
  Vec3 elbow{0};
  Frame hand;
  Vec3 hinge{0};  ///< The elbow's axis, pointing away from the body.
};

class Rig {
 public:
  explicit Rig(const Physique& physique);

  const Physique& physique() const { return physique_; }
  const BindPose& bind() const { return bind_; }
  /// From hip to ankle.
  float leg_length_m(float knee_rad) const;

  /// In body space.
  ArmJoints arm(const Frame& chest, const ArmGoal& goal, Side side) const;
  /// `body_to_world` scales too.
  Bones bones(const BodyPlan& plan, const Frame& body_to_world, float scale) const;

 private:
  using Frames = std::array<Frame, kBoneCount>;

  ArmJoints as_left_arm(const Frame& chest, const ArmGoal& goal, Side side) const;
  float depth_in_trunk(Vec3 point) const;
  void pose_arm(const BodyPlan& plan, Side side, Frames& frames) const;
  void pose_leg(const BodyPlan& plan, Side side, Frames& frames) const;

  Physique physique_;
  BindPose bind_;
  Frame bind_to_hand_;
  float thigh_m_;
  float shin_m_;
};

/// From someone's body space to the world's, both measured in units of their scale.
Frame body_to_world(const Placement& placement, float scale);

}  // namespace wardsim::motion
