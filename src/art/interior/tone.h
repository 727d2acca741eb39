// From linear light to the screen. assets/shaders/tone.glsl is the same curve, for what is lit as it moves.
#pragma once

#include "base/colour.h"
#include "base/geometry.h"

namespace wardsim::interior {

constexpr float kExposure = 1.36f;

inline float luminance(Vec3 colour) { return glm::dot(colour, Vec3(0.25f, 0.65f, 0.1f)); }

/// A display colour, from 0 to 1 and already gamma-encoded: nothing is done to it afterwards.
Vec3 tone_map(Vec3 radiance);

}  // namespace wardsim::interior
