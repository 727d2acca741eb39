#include "sim/crowd/router.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/crowd/places.h"
#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

/// A start straight behind counts as this much longer.
constexpr float kAboutTurnM = 0.3f;
/// Keeps the ends of a path further from the walls than its lines are tested for.
constexpr float kEndMarginM = 0.002f;
constexpr float kShortDetourM = 2;
constexpr float kLongestVastDetourM = 12;
constexpr float kReachGrowth = 1.5f;

/// Bodies within a centimetre of each other share a graph.
float graph_radius_m(float radius_m) { return std::ceil(radius_m * 100 - 0.01f) / 100; }

}  // namespace

Router::Router(Floor floor, const WaypointGraph& graph, const Walls& walls)
    : floor_(std::move(floor)), walls_(&walls) {
  for (const Waypoint& waypoint : graph.waypoints)
    if (waypoint.kind != WaypointKind::Corner) options_.given.push_back(waypoint);
  add_network(graph);
}

/// Searches on it will need no more memory than is taken here.
Network& Router::add_network(const WaypointGraph& graph) {
  starts_.reserve(graph.waypoints.size());
  path_.reserve(detour_.reserve(graph.waypoints.size()));
  return networks_.emplace_back(graph);
}

Network& Router::network_for(float radius_m) {
  const auto fits = [&](const Network& network) {
    return graph_radius_m(network.body_radius_m()) == radius_m;
  };
  if (const auto found = std::ranges::find_if(networks_, fits); found != networks_.end()) return *found;
  options_.body_radius_m = radius_m;
  return add_network(build_waypoint_graph(floor_, options_));
}

std::optional<Vec2> Router::room_near(Vec2 point, float radius_m, float reach_m) const {
  const float needed_m = graph_radius_m(radius_m) + kEndMarginM;
  const bool on_floor = walls_->on_floor(point);
  const std::optional<Vec2> pushed = on_floor ? walls_->pushed_clear(point, needed_m) : std::nullopt;
  if (pushed && glm::distance(*pushed, point) <= reach_m) return pushed;
  return nearest_place(point, 0, reach_m, [&](Vec2 place) {
    return walls_->clearance_m(place, needed_m) == needed_m &&
           (on_floor ? walls_->is_clear({point, place}, 0) : walls_->on_floor(place));
  });
}

Journey Router::off_the_walls(Journey journey) const {
  journey.radius_m = graph_radius_m(journey.radius_m);
  const std::optional<Vec2> from = walls_->pushed_clear(journey.from, journey.radius_m + kEndMarginM);
  journey.from = from.value_or(journey.from);
  return journey;
}

bool Router::follow_tree(const Network& network, const Network::Tree& tree, Vec2 from, Vec2 facing,
                         float sight_m) {
  const Path waypoints = network.waypoints();
  starts_.clear();
  for (const std::uint32_t node : tree.reached) {
    const Vec2 leg = waypoints[node].position - from;
    const float turn = (1 - glm::dot(unit_or(leg, facing), facing)) / 2;
    const float cost = glm::length(leg) + tree.hops[node].cost + kAboutTurnM * turn;
    // Past its reach, a waypoint that the tree lacks might be the better start.
    if (cost <= tree.reach_m) starts_.push(cost, node);
  }
  std::uint32_t node = Network::kToGoal;
  do {
    if (starts_.empty()) return false;
    node = starts_.pop().node;
  } while (!walls_->is_clear({from, waypoints[node].position}, sight_m));
  for (; node != Network::kToGoal; node = tree.hops[node].to) path_.push_back(waypoints[node]);
  return true;
}

Path Router::shortest(const Journey& journey, Vec2 facing) {
  const Journey clear = off_the_walls(journey);
  // Someone in a gap that barely fits can still leave it.
  const float sight_m =
      std::max(walls_->clearance_m(clear.from, clear.radius_m + 0.001f) - 0.001f, clear.radius_m - 0.012f);
  Network& network = network_for(clear.radius_m);
  path_.clear();
  if (!walls_->is_clear({clear.from, clear.to}, sight_m))
    for (float reach_m = kReachGrowth * glm::distance(clear.from, clear.to) + kShortDetourM;;) {
      const Network::Tree& tree = network.tree_to(clear.to, reach_m, *walls_);
      if (follow_tree(network, tree, clear.from, facing, sight_m)) break;
      if (tree.reach_m == kNoRouteM) return {};
      reach_m = kReachGrowth * tree.reach_m;
    }
  path_.push_back({.position = clear.to, .two_way = true});
  return path_;
}

Path Router::round(const Journey& journey, std::span<const Disc> standing) {
  const Journey clear = off_the_walls(journey);
  Network& network = network_for(clear.radius_m);
  float direct_m = 0;
  Vec2 at = clear.from;
  for (const Waypoint& next : shortest(journey, Vec2(0)))
    direct_m += glm::distance(std::exchange(at, next.position), next.position);
  // Most detours are a step aside, which a narrow search finds for a fraction of the work.
  for (const float longer_m : {kShortDetourM, network.is_vast() ? kLongestVastDetourM : kNoRouteM}) {
    detour_.find(*walls_, network, clear, standing, direct_m + longer_m, path_);
    if (!path_.empty()) break;
  }
  return path_;
}

}  // namespace wardsim::walking
