#include "art/interior/tone.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/exponential.hpp>

namespace wardsim::interior {
namespace {

float shoulder(float light) {
  constexpr float kKnee = 0.5f;
  const float over = light - kKnee;
  return over <= 0 ? light : kKnee + (1 - kKnee) * over / (over + (1 - kKnee) * std::exp(-0.5f * over));
}

}  // namespace

// Half per channel, so that highlights bleach, and half by the peak, so that sunlit oak does not turn lemon.
Vec3 tone_map(Vec3 radiance) {
  const Vec3 light = radiance * kExposure;
  const float peak = std::max({light.r, light.g, light.b, 1e-6f});
  const Vec3 bleached(shoulder(light.r), shoulder(light.g), shoulder(light.b));
  return glm::pow(glm::mix(bleached, light * shoulder(peak) / peak, 0.45f), Vec3(1 / kGamma));
}

}  // namespace wardsim::interior
