// The shape of a left hand and arm of average girth, in hand space (model/motion/skeleton.h).
#pragma once

#include "art/people/mesh.h"

namespace wardsim::people {

constexpr float kElbowY = -kForearmM;
constexpr float kShoulderY = -kForearmM - kUpperArmM;

float digit_form(Vec3 p, int digit);
float hand_form(Vec3 p);

/// Among the bones of the left arm and hand.
Weights arm_weights(Vec3 p);

}  // namespace wardsim::people
