#include "sim/crowd/planner.h"

#include <algorithm>
#include <utility>

#include "sim/crowd/lanes.h"
#include "sim/crowd/places.h"
#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

constexpr float kLongestRetryS = 8;
/// How far from a spot that lies too near a wall a walker may stand instead.
constexpr float kSpotSlackM = 0.4f;

Journey journey_of(const Walker& walker) {
  const float slack_m = walker.goal.radius_m - glm::distance(walker.end, walker.goal.position) - 0.02f;
  return {walker.body.position, walker.end, walker.body.radius_m,
          walker.ends_exactly() ? 0.01f : std::max(slack_m, 0.f)};
}

void follow(Walker& walker, Route& route, Path path, bool is_detour) {
  route = route_along(walker.body.position, path);
  begin_route(walker, route, is_detour);
  walker.errand = Errand::Walk;
  walker.stride.docks = false;
  walker.must_decide = true;
}

}  // namespace

Planner::Planner(const Floor& floor, const WaypointGraph& graph, const Scene& scene)
    : scene_(&scene), router_(floor, graph, scene.walls) {
  standing_.reserve(kMostStanders + 1);
}

std::optional<Vec2> Planner::end_for(const Goal& goal, float radius_m) const {
  return router_.room_near(goal.position, radius_m, goal.is_exact() ? kSpotSlackM : goal.radius_m - 0.01f);
}

Path Planner::path_to(Vec2 from, const Goal& goal, float radius_m) {
  const std::optional<Vec2> end = end_for(goal, radius_m);
  return end ? router_.shortest({from, *end, radius_m}, Vec2(0)) : Path();
}

bool Planner::set_off(Walker& walker, Route& route) {
  walker.awaits_spot = false;
  walker.patience.since_plan_s = 0;
  const Path path = router_.shortest(journey_of(walker), walker.heading);
  if (!path.empty()) follow(walker, route, path, false);
  return !path.empty();
}

void Planner::serve(BodyIndex self, Walker& walker, Route& route) {
  const Request request = std::exchange(walker.request, Request::None);
  if (request == Request::WaitingPlace)
    wait_for_spot(self, walker, route);
  else if (request == Request::Route)
    set_off(walker, route);
  else if (walker.awaits_spot)
    walker.errand = Errand::Park;
  else
    go_round(walker, route);
}

void Planner::go_round(Walker& walker, Route& route) {
  Patience& patience = walker.patience;
  gather_standing(walker.body.position);
  const Path path = router_.round(journey_of(walker), standing_);
  if (!path.empty()) {
    patience.retry_s = 0;
    follow(walker, route, path, true);
    return;
  }
  // With every way barred it walks up to those who bar the shortest, and waits there.
  const bool is_close = std::ranges::any_of(standing_, [&](const Disc& other) {
    return glm::distance(other.centre, walker.body.position) < other.radius_m + walker.body.radius_m + 0.65f;
  });
  const bool parks = is_close && (walker.errand == Errand::Park || patience.stalled_s > 0.5f);
  set_off(walker, route);
  patience.retry_s = parks ? std::clamp(2 * patience.retry_s, 1.f, kLongestRetryS) : 1;
  if (parks) walker.errand = Errand::Park;
}

void Planner::wait_for_spot(BodyIndex self, Walker& walker, Route& route) {
  const Path way = router_.shortest(journey_of(walker), walker.heading);
  const std::optional<Vec2> place =
      way.empty() ? std::nullopt : waiting_place(self, way, scene_->walls, scene_->bodies);
  walker.awaits_spot = true;
  walker.errand = Errand::Park;
  if (!place) return;
  const Waypoint there{.position = *place};
  follow(walker, route, {&there, 1}, true);
}

/// The nearest few, kept as a heap with the furthest on top.
void Planner::gather_standing(Vec2 centre) {
  const auto distance = [&](const Disc& disc) { return squared(disc.centre - centre); };
  for (const float reach_m : {3.f, 10.f, 40.f}) {
    standing_.clear();
    scene_->bodies.each_in(box_round(centre, reach_m), [&](BodyIndex, const Body& body) {
      if (!body.stands) return;
      standing_.push_back({body.position, body.radius_m});
      std::ranges::push_heap(standing_, {}, distance);
      if (standing_.size() <= kMostStanders) return;
      std::ranges::pop_heap(standing_, {}, distance);
      standing_.pop_back();
    });
    if (standing_.size() == kMostStanders) return;
  }
}

}  // namespace wardsim::walking
