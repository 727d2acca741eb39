#include "base/geometry.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace wardsim {

Vec2 direction_of(float heading_rad) { return {std::cos(heading_rad), std::sin(heading_rad)}; }

float heading_of(Vec2 direction) { return std::atan2(direction.y, direction.x); }

float wrap_angle(float angle_rad) { return std::remainder(angle_rad, 2 * kPi); }

float mix_angles(float from_rad, float to_rad, float share) {
  return from_rad + wrap_angle(to_rad - from_rad) * share;
}

Placement blend(const Placement& from, const Placement& to, float share) {
  return {from.position + (to.position - from.position) * share,
          mix_angles(from.heading_rad, to.heading_rad, share)};
}

Vec2 Placement::apply(Vec2 local) const {
  const Vec2 ahead = direction_of(heading_rad);
  return position + ahead * local.x + left_of(ahead) * local.y;
}

Placement Placement::apply(const Placement& local) const {
  return {apply(local.position), wrap_angle(heading_rad + local.heading_rad)};
}

Mat4 Placement::plan_to_world() const {
  const Vec2 ahead = direction_of(heading_rad);
  return {glm::vec4(to_world(ahead, 0), 0), glm::vec4(0, 1, 0, 0), glm::vec4(to_world(-left_of(ahead), 0), 0),
          glm::vec4(to_world(position, 0), 1)};
}

Mat4 Placement::model_to_world() const {
  const Mat4 plan = plan_to_world();
  return {-plan[2], plan[1], plan[0], plan[3]};
}

Vec3 Placement::model_to_world(Vec3 point) const { return to_world(apply(Vec2(point.z, point.x)), point.y); }

Vec2 closest_point(const Segment& segment, Vec2 point) {
  const Vec2 along = segment.b - segment.a;
  const float squared = glm::dot(along, along);
  if (squared == 0) return segment.a;
  return segment.a + along * std::clamp(glm::dot(point - segment.a, along) / squared, 0.f, 1.f);
}

float distance_to(const Segment& segment, Vec2 point) {
  return glm::distance(closest_point(segment, point), point);
}

std::optional<float> intersection(const Segment& first, const Segment& second) {
  const Vec2 along_first = first.b - first.a;
  const Vec2 along_second = second.b - second.a;
  const float turn = cross(along_first, along_second);
  if (turn == 0) return std::nullopt;
  const float t = cross(second.a - first.a, along_second) / turn;
  const float u = cross(second.a - first.a, along_first) / turn;
  if (t < 0 || t > 1 || u < 0 || u > 1) return std::nullopt;
  return t;
}

float signed_area(std::span<const Vec2> ring) {
  float twice = 0;
  for (std::size_t i = 1; i + 1 < ring.size(); ++i) twice += cross(ring[i] - ring[0], ring[i + 1] - ring[0]);
  return twice / 2;
}

bool contains(std::span<const Vec2> ring, Vec2 point) {
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto [a, b] = edge_of(ring, i);
    if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
  }
  return inside;
}

Bounds bounds_of(std::span<const Vec2> points) {
  Bounds bounds{points.front(), points.front()};
  for (const Vec2 point : points) bounds = {glm::min(bounds.low, point), glm::max(bounds.high, point)};
  return bounds;
}

}  // namespace wardsim
