#include "sim/crowd/places.h"

#include <limits>

namespace wardsim::walking {
namespace {

constexpr float kFurthestBerthM = 12;

/// The way goes on behind the waiter, as it came.
float distance_from_way_m(Vec2 place, Vec2 from, Path way) {
  Vec2 previous = from + (from - way.front().position) * 100.f;
  float nearest_m = std::numeric_limits<float>::max();
  for (const Waypoint& waypoint : way) {
    nearest_m = std::min(nearest_m, distance_to({previous, waypoint.position}, place));
    previous = waypoint.position;
  }
  return nearest_m;
}

}  // namespace

std::optional<Vec2> vacant_place(Vec2 point, float radius_m, const Walls& walls, const Bodies& bodies) {
  const std::optional<Vec2> pushed = walls.pushed_clear(point, radius_m);
  if (pushed && bodies.is_vacant(*pushed, radius_m)) return pushed;
  const Vec2 centre = pushed.value_or(point);
  const float passage_m = pushed ? radius_m - 0.005f : 0;
  return nearest_place(centre, 0, kFurthestBerthM, [&](Vec2 place) {
    return bodies.is_vacant(place, radius_m + 0.005f) && walls.clearance_m(place, radius_m) == radius_m &&
           walls.is_clear({centre, place}, passage_m);
  });
}

std::optional<Vec2> waiting_place(BodyIndex waiter, Path way, const Walls& walls, const Bodies& bodies) {
  constexpr int kDirections = 20;
  constexpr float kElbowRoomM = 0.12f;
  constexpr float kOutOfTheWayM = 0.8f;
  constexpr float kPoliteDistanceM = 1.3f;
  const Body& body = bodies[waiter];
  const Vec2 spot = way.back().position;
  std::optional<Vec2> best;
  float best_merit = std::numeric_limits<float>::lowest();
  for (const float step_m : {0.f, 0.4f, 0.8f, 1.2f, 1.7f, 2.2f}) {
    for (int i = 0; i < (step_m == 0 ? 1 : kDirections); ++i) {
      const Vec2 place = body.position + direction_of(2 * kPi * i / kDirections) * step_m;
      const float to_spot_m = glm::distance(place, spot);
      const float merit = 4 * std::min(distance_from_way_m(place, body.position, way), kOutOfTheWayM) -
                          std::max(to_spot_m - kPoliteDistanceM, 6 * (kPoliteDistanceM - to_spot_m)) -
                          0.3f * step_m;
      if (merit <= best_merit || !bodies.is_vacant(place, body.radius_m + 2 * kElbowRoomM, waiter)) continue;
      if (walls.clearance_m(place, 1) < body.radius_m + kElbowRoomM) continue;
      if (!walls.is_clear({body.position, place}, body.radius_m - 0.01f)) continue;
      best = place;
      best_merit = merit;
    }
  }
  return best;
}

}  // namespace wardsim::walking
