#include "model/cleaning/surface.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace wardsim::cleaning {
namespace {

std::optional<float> plane_meeting_m(const Ray& local) {
  if (local.from.z < 0 || local.direction.z >= 0) return std::nullopt;
  return -local.from.z / local.direction.z;
}

std::optional<float> sphere_meeting_m(const Ray& local, float radius_m) {
  const float nearest_m = -glm::dot(local.from, local.direction);
  const Vec3 nearest = local.at(nearest_m);
  const float half_chord_squared = radius_m * radius_m - glm::dot(nearest, nearest);
  if (half_chord_squared < 0) return std::nullopt;
  const float length_m = nearest_m - std::sqrt(half_chord_squared);
  return length_m >= 0 ? std::optional(length_m) : std::nullopt;
}

bool quad_holds(const Quad& quad, Vec2 point, float margin_m) {
  for (std::size_t i = 0; i < quad.corners.size(); ++i) {
    const Segment edge = edge_of(quad.corners, i);
    if (cross(edge.direction(), point - edge.a) < -margin_m) return false;
  }
  return true;
}

}  // namespace

Vec3 on_sphere(float radius_m, float around_rad, float across_rad) {
  return radius_m * Vec3(direction_of(around_rad) * std::cos(across_rad), std::sin(across_rad));
}

Vec3 Surface::point_at(Vec2 uv) const {
  if (const auto* band = std::get_if<Band>(&form))
    return frame.point(on_sphere(band->radius_m, 2 * kPi * uv.x, band->flare_rad * (2 * uv.y - 1)));
  if (const auto* circle = std::get_if<Circle>(&form))
    return frame.point({circle->radius_m * (2.f * uv - 1.f), 0});
  const auto& [a, b, c, d] = std::get<Quad>(form).corners;
  return frame.point({glm::mix(glm::mix(a, b, uv.x), glm::mix(d, c, uv.x), uv.y), 0});
}

Vec2 Surface::extent_m() const {
  if (const auto* band = std::get_if<Band>(&form)) return 2 * band->radius_m * Vec2(kPi, band->flare_rad);
  if (const auto* circle = std::get_if<Circle>(&form)) return Vec2(2 * circle->radius_m);
  const auto& [a, b, c, d] = std::get<Quad>(form).corners;
  return {std::max(glm::distance(a, b), glm::distance(d, c)),
          std::max(glm::distance(a, d), glm::distance(b, c))};
}

Vec3 Surface::normal_at(Vec3 point) const {
  return frame.direction(std::holds_alternative<Band>(form) ? glm::normalize(frame.local_point(point))
                                                            : Vec3(0, 0, 1));
}

float Surface::height_m(Vec3 point) const {
  const Vec3 local = frame.local_point(point);
  const auto* band = std::get_if<Band>(&form);
  return band ? glm::length(local) - band->radius_m : local.z;
}

bool Surface::holds(Vec3 point, float margin_m) const {
  const Vec3 local = frame.local_point(point);
  if (const auto* band = std::get_if<Band>(&form))
    return std::atan2(std::abs(local.z), glm::length(Vec2(local))) <
           band->flare_rad + margin_m / band->radius_m;
  if (const auto* circle = std::get_if<Circle>(&form))
    return glm::length(Vec2(local)) < circle->radius_m + margin_m;
  return quad_holds(std::get<Quad>(form), local, margin_m);
}

std::optional<float> Surface::meeting_m(const Ray& ray) const {
  const Ray local{frame.local_point(ray.from), frame.local_direction(ray.direction)};
  const auto* band = std::get_if<Band>(&form);
  const std::optional<float> length_m =
      band ? sphere_meeting_m(local, band->radius_m) : plane_meeting_m(local);
  return length_m && holds(ray.at(*length_m)) ? length_m : std::nullopt;
}

}  // namespace wardsim::cleaning
