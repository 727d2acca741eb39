#include "view/render/people/sight.h"

namespace wardsim {

bool in_picture(const Viewpoint& viewpoint, Vec3 centre, float radius_m) {
  const Vec3 offset = centre - viewpoint.eye;
  const auto within = [&](Vec3 axis, float stretch) {
    const float aside_m = std::abs(glm::dot(offset, axis));
    if (viewpoint.projection == Projection::Top) return aside_m < viewpoint.span_y_m / 2 * stretch + radius_m;
    const float slope = std::tan(viewpoint.fov_y_rad / 2) * stretch;
    return aside_m - slope * glm::dot(offset, viewpoint.direction) < radius_m * std::hypot(1.f, slope);
  };
  return within(viewpoint.up(), 1) && within(viewpoint.right(), viewpoint.aspect);
}

people::Detail detail_for(float height_px, people::Detail before, QualityLevel quality) {
  using people::Detail;
  constexpr float kReluctance = 0.9f;
  const float near_from_px = quality == QualityLevel::High ? 150 : 380;
  const float mid_from_px = quality == QualityLevel::High ? 45 : 85;
  if (height_px > near_from_px * (before == Detail::Near ? kReluctance : 1)) return Detail::Near;
  return height_px > mid_from_px * (before == Detail::Far ? 1 : kReluctance) ? Detail::Mid : Detail::Far;
}

}  // namespace wardsim
