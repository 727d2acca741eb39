#include "sim/crowd/route.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/crowd.h"
#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

Vec2 point_before(Vec2 from, Path path, std::size_t index) {
  return index == 0 ? from : path[index - 1].position;
}

/// What turning at the hit radius saves. Corner waypoints lie on the shortest line already.
float short_cut_m(Vec2 from, Path path, std::size_t index) {
  const Waypoint& waypoint = path[index];
  if (waypoint.kind == WaypointKind::Corner || index + 1 == path.size()) return 0;
  const Vec2 back = point_before(from, path, index) - waypoint.position;
  const Vec2 on = path[index + 1].position - waypoint.position;
  const float radius_m = std::min({waypoint.hit_radius_m, glm::length(back), glm::length(on)});
  return radius_m * (2 - glm::distance(unit_or(back, {}), unit_or(on, {})));
}

/// The way on from a waypoint, taken over a stride, since one corner is several small bends.
Vec2 way_on(Path path, std::size_t index) {
  constexpr float kStrideM = 0.7f;
  Vec2 last{0};
  for (std::size_t next = index + 1; next < path.size(); ++next) {
    last = path[next].position - path[next - 1].position;
    if (glm::distance(path[next].position, path[index].position) > kStrideM) break;
  }
  return unit_or(last, {});
}

}  // namespace

float walked_length_m(Vec2 from, Path path) {
  float length_m = 0;
  for (std::size_t i = 0; i < path.size(); ++i)
    length_m += glm::distance(point_before(from, path, i), path[i].position) - short_cut_m(from, path, i);
  return length_m;
}

Route route_along(Vec2 from, Path path) {
  constexpr float kHairpinMps = 0.85f;
  constexpr float kStraightMps = 3.5f;
  Route route;
  route.count = static_cast<std::uint32_t>(std::min(path.size(), Route::kMostBends));
  float beyond_m = walked_length_m(from, path);
  for (std::size_t i = 0; i < route.count; ++i) {
    const Waypoint& waypoint = path[i];
    const Vec2 leg = waypoint.position - point_before(from, path, i);
    const Vec2 in = unit_or(leg, {});
    const bool is_goal = i + 1 == path.size();
    const Vec2 out = is_goal ? in : way_on(path, i);
    const float straightness = squared((1 + glm::dot(in, out)) / 2);
    beyond_m -= glm::length(leg) - short_cut_m(from, path, i);
    route.bends[i] = {
        .position = waypoint.position,
        .hit_radius_m = waypoint.hit_radius_m,
        .beyond_m = is_goal ? 0 : std::max(0.f, beyond_m - short_cut_m(from, path, i)),
        .speed_mps = is_goal ? kTopSpeedMps : std::lerp(kHairpinMps, kStraightMps, straightness),
        .two_way = waypoint.two_way,
        .is_corner = waypoint.kind == WaypointKind::Corner,
        .turns_left = cross(in, out) > 0,
        .is_goal = is_goal};
  }
  return route;
}

}  // namespace wardsim::walking
