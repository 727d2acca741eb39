// Sculpting with distance fields: each shape is the distance to its surface, negative inside.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "base/geometry.h"

namespace wardsim::people {

using Vec4 = glm::vec4;
using Field = std::function<float(Vec3)>;

constexpr Vec3 kX{1, 0, 0};
constexpr Vec3 kY{0, 1, 0};
constexpr Vec3 kZ{0, 0, 1};

inline float saturate(float x) { return std::min(1.f, std::max(0.f, x)); }
inline float squared(float x) { return x * x; }
inline float blend(float a, float b, float share) { return a + (b - a) * share; }

/// Rises smoothly from 0 at `from` to 1 at `to`, whichever is the greater.
inline float ramp(float from, float to, float x) {
  const float t = saturate((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/// 1 at 0, falling off as a Gaussian.
inline float bell(float x, float width) { return std::exp(-squared(x / width)); }
inline float spot(Vec3 p, Vec3 centre, Vec3 radii) {
  const Vec3 q = (p - centre) / radii;
  return std::exp(-glm::dot(q, q));
}

/// The union of two shapes, with a fillet. It swells by up to a quarter of `radius`.
inline float fuse(float a, float b, float radius) {
  const float h = std::max(radius - std::abs(a - b), 0.f) / radius;
  return std::min(a, b) - h * h * radius / 4;
}
/// What two shapes share, with a rounded edge.
inline float overlap(float a, float b, float radius) { return -fuse(-a, -b, radius); }

inline float ball(Vec3 p, Vec3 centre, float radius) { return glm::length(p - centre) - radius; }

inline float egg(Vec3 p, Vec3 centre, Vec3 radii) {
  const Vec3 q = (p - centre) / radii;
  const float level = glm::length(q);
  return level * (level - 1) / std::max(glm::length(q / radii), 1e-6f);
}

/// A tapered capsule.
inline float limb(Vec3 p, Vec3 from, Vec3 to, float from_radius, float to_radius) {
  const Vec3 axis = to - from;
  const float t = saturate(glm::dot(p - from, axis) / glm::dot(axis, axis));
  return glm::length(p - from - axis * t) - blend(from_radius, to_radius, t);
}

inline float oval(Vec2 p, Vec2 centre, Vec2 radii) {
  return (glm::length((p - centre) / radii) - 1) * std::min(radii.x, radii.y);
}

inline float rounded_box(Vec2 p, Vec2 centre, Vec2 half, float radius) {
  const Vec2 q = glm::abs(p - centre) - half + radius;
  return glm::length(glm::max(q, 0.f)) + std::min(std::max(q.x, q.y), 0.f) - radius;
}

/// The matching point on the left side, so that one shape serves both.
inline Vec3 folded(Vec3 p) { return {std::abs(p.x), p.y, p.z}; }

/// From samples `step` either side: a longer step irons out small features.
Vec3 normal_of(const Field& field, Vec3 p, float step);
/// The nearest point that lies `height` above the surface.
Vec3 snapped(const Field& field, Vec3 p, float height = 0);

}  // namespace wardsim::people
