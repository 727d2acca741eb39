#include "art/people/curve.h"

namespace wardsim::people {
namespace {

template <class Point>
Point hermite(Point from, Point to, Point from_slope, Point to_slope, float u) {
  return from + u * (from_slope + u * (3.f * (to - from) - 2.f * from_slope - to_slope +
                                       u * (2.f * (from - to) + from_slope + to_slope)));
}

}  // namespace

Vec4 profile(std::span<const Vec4> rows, float key) {
  key = std::clamp(key, rows.front().x, rows.back().x);
  std::size_t i = 0;
  while (i + 2 < rows.size() && key > rows[i + 1].x) ++i;
  const Vec4 before = rows[i > 0 ? i - 1 : 0];
  const Vec4 from = rows[i];
  const Vec4 to = rows[i + 1];
  const Vec4 after = rows[std::min(i + 2, rows.size() - 1)];
  const float span = to.x - from.x;
  return hermite(from, to, (to - before) * (span / (to.x - before.x)),
                 (after - from) * (span / (after.x - from.x)), (key - from.x) / span);
}

Vec3 along(std::span<const Vec3> points, float t) {
  const std::size_t last = points.size() - 1;
  const std::size_t i = std::min(static_cast<std::size_t>(t * last), last - 1);
  const Vec3 from_slope = i > 0 ? (points[i + 1] - points[i - 1]) * 0.5f : points[1] - points[0];
  const Vec3 to_slope = i + 1 < last ? (points[i + 2] - points[i]) * 0.5f : points[last] - points[i];
  return hermite(points[i], points[i + 1], from_slope, to_slope, t * last - i);
}

Vec3 heading_along(std::span<const Vec3> points, float t) {
  return glm::normalize(along(points, saturate(t + 0.01f)) - along(points, saturate(t - 0.01f)));
}

}  // namespace wardsim::people
