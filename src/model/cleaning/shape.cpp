#include "model/cleaning/shape.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/common.hpp>

namespace wardsim::cleaning {
namespace {

constexpr float kTouchM = 2e-4f;
constexpr int kMostMarches = 200;

/// To a box, or a rectangle, whose faces the point is `beyond` by this much on each axis.
float box_distance_m(Vec3 beyond) {
  return glm::length(glm::max(beyond, 0.f)) + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.f);
}

float distance_m(const Box& box, Vec3 p) {
  return box_distance_m(glm::abs(p) - box.size / 2.f + box.bevel_m) - box.bevel_m;
}

float distance_m(const Cylinder& cylinder, Vec3 p) {
  return box_distance_m({glm::length(Vec2(p)) - cylinder.radius_m, std::abs(p.z) - cylinder.length_m / 2,
                         std::numeric_limits<float>::lowest()});
}

float distance_m(const Tube& tube, Vec3 p) {
  float nearest_m = glm::distance(p, tube.path.front());
  for (std::size_t i = 1; i < tube.path.size(); ++i) {
    const Vec3 from = tube.path[i - 1];
    const Vec3 along = tube.path[i] - from;
    const float share = glm::dot(p - from, along) / std::max(glm::dot(along, along), 1e-12f);
    nearest_m = std::min(nearest_m, glm::distance(p, from + along * std::clamp(share, 0.f, 1.f)));
  }
  return nearest_m - tube.radius_m;
}

float distance_m(const Hoop& hoop, Vec3 p) {
  return glm::length(Vec2(glm::length(Vec2(p)) - hoop.radius_m, p.z)) - hoop.tube_radius_m;
}

float distance_m(const Tyre& tyre, Vec3 p) {
  return std::max({glm::length(p) - tyre.radius_m, std::abs(p.z) - tyre.width_m / 2,
                   tyre.bore_radius_m - glm::length(Vec2(p))});
}

/// A profile that stops short of the axis is closed by a flat end.
float distance_m(const Lathe& lathe, Vec3 p) {
  const Vec2 point(glm::length(Vec2(p.x, p.z)), p.y);
  float nearest_m = std::numeric_limits<float>::max();
  bool inside = false;
  Vec2 from(0, lathe.profile.front().y);
  for (std::size_t i = 0; i <= lathe.profile.size(); ++i) {
    const Vec2 to = i < lathe.profile.size() ? lathe.profile[i] : Vec2(0, from.y);
    nearest_m = std::min(nearest_m, distance_to({from, to}, point));
    if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y))
      inside = !inside;
    from = to;
  }
  return inside ? -nearest_m : nearest_m;
}

float farthest_m(const auto& points) {
  float most_m = 0;
  for (const auto& point : points) most_m = std::max(most_m, glm::length(point));
  return most_m;
}

float reach_of(const Box& box) { return glm::length(box.size) / 2; }
float reach_of(const Cylinder& cylinder) { return std::hypot(cylinder.radius_m, cylinder.length_m / 2); }
float reach_of(const Tube& tube) { return farthest_m(tube.path) + tube.radius_m; }
float reach_of(const Hoop& hoop) { return hoop.radius_m + hoop.tube_radius_m; }
float reach_of(const Tyre& tyre) { return tyre.radius_m; }
float reach_of(const Lathe& lathe) { return farthest_m(lathe.profile); }

}  // namespace

float signed_distance_m(const Shape& shape, Vec3 point) {
  return std::visit([&](const auto& form) { return distance_m(form, shape.frame.local_point(point)); },
                    shape.form);
}

float bounding_radius_m(const Shape& shape) {
  return std::visit([](const auto& form) { return reach_of(form); }, shape.form);
}

std::optional<float> first_meeting_m(const Shape& shape, const Ray& ray, float reach_m) {
  // Sphere tracing: a step as long as the distance to the shape cannot pass through it.
  float length_m = 0;
  for (int i = 0; i < kMostMarches && length_m <= reach_m; ++i) {
    const float free_m = signed_distance_m(shape, ray.at(length_m));
    if (free_m < kTouchM) return length_m;
    length_m += free_m;
  }
  return std::nullopt;
}

Vec3 normal_at(const Shape& shape, Vec3 point) {
  Vec3 slope(0);
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 step(0);
    step[axis] = 5e-4f;
    slope[axis] = signed_distance_m(shape, point + step) - signed_distance_m(shape, point - step);
  }
  return glm::length(slope) > 0 ? glm::normalize(slope) : Vec3(0, 1, 0);
}

}  // namespace wardsim::cleaning
