// Bending and twisting the trunk, so that a hand can get to what is out of the arm's reach.
#pragma once

#include <array>

#include "model/motion/rig.h"

namespace wardsim::motion {

/// Bend, twist and tilt, in radians about x, y and z of body space; then metres that the hips come forward.
using Lean = glm::vec4;

/// Shared between hips and spine. Arms and feet keep their goals.
BodyPlan leaned(BodyPlan plan, Lean lean);

/// Down on bent knees, by a `share` from 0 to 1. Arms and feet keep their goals.
BodyPlan crouched(BodyPlan plan, float share);

struct Reach {
  Vec3 wrist{0};
  float weight = 0;  ///< From 0, for a hand that is not reaching, to 1.
};

/// `lean`, and as little more as brings both wrists within comfortable reach.
Lean lean_to_reach(const Rig& rig, const BodyPlan& plan, Lean lean, const std::array<Reach, 2>& reaches);

}  // namespace wardsim::motion
