#include "model/cleaning/area.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace wardsim::cleaning {
namespace {

bool turns(const Area& area) { return area.kind == AreaKind::Arc || area.kind == AreaKind::Curve; }

float turning_radius_m(const Area& area) { return glm::distance(area.start, area.centre); }

/// The paper's angle PON, from the axis of the sphere.
float polar_angle_rad(Vec3 point) { return std::atan2(glm::length(Vec2(point)), point.z); }

}  // namespace

float Area::length_m() const {
  return turns(*this) ? turning_radius_m(*this) * std::abs(sweep_rad) : glm::distance(start, end);
}

Vec3 Area::point_along(float share) const {
  if (!turns(*this)) return glm::mix(start, end, share);
  return centre +
         Vec3(turning_radius_m(*this) * direction_of(heading_of(start - centre) + share * sweep_rad), 0);
}

float Area::progress_m(Vec3 point, float near_m) const {
  if (kind == AreaKind::Point) return 0;
  if (kind == AreaKind::Segment) return glm::dot(point - start, glm::normalize(end - start));
  const float metres_per_rad = std::copysign(turning_radius_m(*this), sweep_rad);
  const float turned_rad = heading_of(point - centre) - heading_of(start - centre);
  return near_m + metres_per_rad * wrap_angle(turned_rad - near_m / metres_per_rad);
}

float Area::straying(Vec3 point) const {
  switch (kind) {
    case AreaKind::Point:
      return glm::distance(point, start) / tolerance_m;
    case AreaKind::Segment:
      return std::abs(cross(glm::normalize(Vec2(end - start)), Vec2(point - start))) / tolerance_m;
    case AreaKind::Arc:
      return std::abs(glm::distance(point, centre) - turning_radius_m(*this)) / tolerance_m;
    case AreaKind::Curve:
      break;
  }
  return std::abs(polar_angle_rad(point) - polar_angle_rad(start)) / tolerance_rad;
}

}  // namespace wardsim::cleaning
