// The way from one posture to another: down on to a seat and up again, out of bed and back in.
#pragma once

#include "model/motion/motion_input.h"
#include "model/motion/postures.h"

namespace wardsim::motion {

class PostureChange {
 public:
  /// Whether one is in a bed and the other stands beside it.
  static bool can_bridge(const MotionInput& before, const MotionInput& now);

  // Each returns the input to pose from. Someone who is not yet in bed still has their place on the floor.
  MotionInput settle(const MotionInput& input);
  MotionInput follow(const MotionInput& input, float dt_s);

  /// In the body space of that input.
  BodyPlan plan(const ClipLibrary& library, const Rig& rig, const Footing& footing,
                const Stirring& stirring) const;

 private:
  Placement bed_;
  Placement floor_;
  float seated_ = 0;  ///< Each from 0 to 1.
  float abed_ = 0;
};

}  // namespace wardsim::motion
