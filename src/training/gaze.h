// Where the trainee is looking from, and which way.
#pragma once

#include <cmath>

#include "base/geometry.h"

namespace wardsim {

constexpr float kEyeHeightM = 1.62f;

struct Gaze {
  Vec3 eye{0};
  float heading_rad = 0;
  float pitch_rad = 0;

  Vec3 direction() const {
    return to_world(direction_of(heading_rad) * std::cos(pitch_rad), std::sin(pitch_rad));
  }
};

}  // namespace wardsim
