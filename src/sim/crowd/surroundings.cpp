#include "sim/crowd/surroundings.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

constexpr float kShortestRangeM = 1.1f;

constexpr std::size_t kPeopleWanted = 12;
constexpr float kTrafficRise = 0.35f;  ///< At each decision.
constexpr float kTrafficFade = 0.06f;
constexpr float kClearOnLeftM = 0.3f;  ///< Someone who will pass this far to the left is in their own lane.

/// People are noticed round the end of a wall, as their steps would be heard.
bool is_hidden(Vec2 offset, std::span<const Wall> walls) {
  constexpr float kRoundCornerM = 0.6f;
  return std::ranges::any_of(walls, [&](const Wall& wall) {
    const float theirs = cross(wall.along, offset - wall.start);
    if (theirs >= 0) return false;
    const float ours = -cross(wall.along, wall.start);
    const float at_m = glm::dot(offset * (ours / (ours - theirs)) - wall.start, wall.along);
    return at_m > kRoundCornerM && at_m < wall.length_m - kRoundCornerM;
  });
}

/// Those who converge on one door from either side, bound for one place, are not in counterflow.
bool is_oncoming(const Neighbour& other, const Body& body) {
  const float opposed = -glm::dot(other.body->wish, body.wish) - 0.5f;
  const float ahead_m = glm::dot(other.offset, body.wish);
  const float in_lane_m = other.touching_m + kClearOnLeftM - cross(body.wish, other.offset);
  const float goals_apart = squared(other.body->goal - body.goal) - squared(2.f);
  return std::min({opposed, ahead_m, in_lane_m, goals_apart}) > 0;
}

float gather_walls(const Body& body, const Scene& scene, std::vector<Wall>& walls) {
  walls.clear();
  float nearest = squared(kWallSightM);
  for (const std::uint32_t index : scene.walls_in_sight.in(scene.walls.cells().index(body.position))) {
    const Wall& wall = scene.walls.all()[index];
    const float distance = squared(wall.closest_to(body.position) - body.position);
    nearest = std::min(nearest, distance);
    if (distance < squared(kWallSightM) && cross(wall.along, body.position - wall.start) > 0)
      walls.push_back({wall.start - body.position, wall.end - body.position, wall.along, wall.length_m});
  }
  return std::sqrt(nearest) - body.radius_m;
}

}  // namespace

Scene::Scene(const Floor& floor)
    : walls(floor), walls_in_sight(walls.all(), walls.cells(), kWallSightM), bodies(walls.cells()) {}

Surroundings::Surroundings() {
  walls.reserve(256);
  people.reserve(256);
}

void Surroundings::look(BodyIndex self, Walker& walker, const Scene& scene) {
  const Body& body = walker.body;
  walker.wall_gap_m = gather_walls(body, scene, walls);

  // One circle, which reaches the radar's range ahead and a little way behind.
  const float behind_m = body.radius_m + scene.bodies.widest_radius_m() + kWidestKnownGapM;
  const float ahead_m = std::max(walker.radar_range_m, behind_m);
  const Vec2 centre = body.position + walker.stride.course * ((ahead_m - behind_m) / 2);
  const float reach_m = (ahead_m + behind_m) / 2;
  people.clear();
  walking = 0;
  oncoming = 0;
  walker.body_gap_m = kWidestKnownGapM;
  scene.bodies.each_in(box_round(centre, reach_m), [&](BodyIndex index, const Body& other) {
    if (squared(other.position - centre) > squared(reach_m) || index == self) return;
    const Vec2 offset = other.position - body.position;
    const Neighbour neighbour{&other, index, offset, glm::length(offset), body.radius_m + other.radius_m};
    walker.body_gap_m = std::min(walker.body_gap_m, neighbour.gap_m());
    if (is_hidden(offset, walls)) return;
    people.push_back(neighbour);
    walking += static_cast<int>(!other.stands);
    oncoming += static_cast<int>(is_oncoming(neighbour, body));
  });
  walker.traffic = std::clamp(walker.traffic + (oncoming > 0 ? kTrafficRise : -kTrafficFade), 0.f, 1.f);
  const float range_m = walker.radar_range_m * (people.size() > kPeopleWanted ? 0.9f : 1.05f);
  walker.radar_range_m = std::clamp(range_m, kShortestRangeM, kRadarRangeM);
}

bool Surroundings::walls_obstruct(const Segment& line, float radius_m) const {
  return std::ranges::any_of(walls, [&](const Wall& wall) { return wall.obstructs(line, radius_m); });
}

bool Surroundings::standers_obstruct(const Segment& line) const {
  return std::ranges::any_of(people, [&](const Neighbour& other) {
    return other.body->stands &&
           distance_to(line, other.offset) < std::min(other.touching_m, other.distance_m) - 0.005f;
  });
}

}  // namespace wardsim::walking
