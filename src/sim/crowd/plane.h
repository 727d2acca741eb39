// Small arithmetic that the walking code shares. None of it needs trigonometry.
#pragma once

#include <algorithm>
#include <cmath>

#include "base/geometry.h"

namespace wardsim::walking {

inline float squared(float value) { return value * value; }
inline float squared(Vec2 vector) { return glm::dot(vector, vector); }
inline Vec2 right_of(Vec2 vector) { return {vector.y, -vector.x}; }

inline Vec2 unit_or(Vec2 vector, Vec2 fallback) {
  const float length_squared = squared(vector);
  return length_squared > 1e-10f ? vector * (1 / std::sqrt(length_squared)) : fallback;
}

inline Vec2 at_most(Vec2 vector, float length) {
  const float length_squared = squared(vector);
  return length_squared > length * length ? vector * (length / std::sqrt(length_squared)) : vector;
}

/// `turn` is the cosine and sine of the angle.
inline Vec2 turned(Vec2 vector, Vec2 turn) { return vector * turn.x + left_of(vector) * turn.y; }

/// 0 at `from` and before, 1 at `to` and beyond.
inline float ramp(float value, float from, float to) {
  return std::min(std::max((value - from) / (to - from), 0.f), 1.f);
}

}  // namespace wardsim::walking
