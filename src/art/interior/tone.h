// From linear light to the screen. assets/shaders/tone.glsl is the same curve, for what is lit as it moves.
#pragma once

#include "base/geometry.h"

namespace wardsim::interior {

constexpr float kExposure = 1.36f;
constexpr float kGamma = 2.2f;

/// A display colour, from 0 to 1 and already gamma-encoded: nothing is done to it afterwards.
Vec3 tone_map(Vec3 radiance);

}  // namespace wardsim::interior
