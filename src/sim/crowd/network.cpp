#include "sim/crowd/network.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace wardsim::walking {
namespace {

/// Links between a ward's own corridor waypoints cost a little less than their length, so that people keep
/// to the lanes along them unless a short cut really saves something.
constexpr float kCorridorDiscount = 0.95f;
constexpr std::size_t kTreeBytes = std::size_t{6} << 20;

/// About twice the default ward's.
constexpr std::size_t kVastWaypoints = 4000;
constexpr float kFurthestPartialM = 400;
constexpr float kWaypointCellM = 6;

Cells cells_round(std::span<const Waypoint> waypoints) {
  Polygon points;
  for (const Waypoint& waypoint : waypoints) points.push_back(waypoint.position);
  return {points.empty() ? Bounds() : bounds_of(points), kWaypointCellM};
}

std::size_t trees_that_fit(std::size_t waypoints) {
  return waypoints == 0 ? 1
                        : std::clamp<std::size_t>(kTreeBytes / (waypoints * sizeof(Network::Hop)), 8, 256);
}

}  // namespace

void Frontier::push(float cost, std::uint32_t node) {
  heap_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32 | node);
  std::ranges::push_heap(heap_, std::greater{});
}

Frontier::Entry Frontier::pop() {
  std::ranges::pop_heap(heap_, std::greater{});
  const std::uint64_t bits = heap_.back();
  heap_.pop_back();
  return {std::bit_cast<float>(static_cast<std::uint32_t>(bits >> 32)), static_cast<std::uint32_t>(bits)};
}

Network::Network(const WaypointGraph& graph)
    : body_radius_m_(graph.body_radius_m),
      waypoints_(graph.waypoints.begin(), graph.waypoints.end()),
      first_link_(waypoints_.size() + 1, 0),
      links_(2 * graph.links.size()),
      cells_(cells_round(waypoints_)),
      by_cell_(cells_.count()),
      trees_(trees_that_fit(waypoints_.size())),
      hops_(trees_.size() * waypoints_.size(), {kToGoal, kNoRouteM}) {
  for (std::uint32_t node = 0; node < waypoints_.size(); ++node)
    by_cell_[cells_.index(waypoints_[node].position)].push_back(node);
  for (std::size_t slot = 0; slot < trees_.size(); ++slot) {
    trees_[slot].hops = std::span(hops_).subspan(slot * waypoints_.size(), waypoints_.size());
    trees_[slot].reached.reserve(waypoints_.size());
  }
  for (const Link& link : graph.links) {
    ++first_link_[link.a.index()];
    ++first_link_[link.b.index()];
  }
  std::partial_sum(first_link_.begin(), first_link_.end(), first_link_.begin());
  for (const Link& link : graph.links) {
    const Waypoint& a = graph.waypoints[link.a];
    const Waypoint& b = graph.waypoints[link.b];
    const bool corridor = a.kind == WaypointKind::Corridor && b.kind == WaypointKind::Corridor;
    const float cost = glm::distance(a.position, b.position) * (corridor ? kCorridorDiscount : 1);
    links_[--first_link_[link.a.index()]] = {link.b.index(), cost};
    links_[--first_link_[link.b.index()]] = {link.a.index(), cost};
  }
  frontier_.reserve(waypoints_.size() + links_.size());
}

bool Network::is_vast() const { return waypoints_.size() > kVastWaypoints; }

const Network::Tree& Network::tree_to(Vec2 goal, float reach_m, const Walls& walls) {
  auto tree = std::ranges::find(trees_, goal, &Tree::goal);
  const bool known = tree != trees_.end();
  if (!known) tree = std::ranges::min_element(trees_, {}, &Tree::last_use);
  tree->last_use = ++uses_;
  if (known && tree->reach_m >= reach_m) return *tree;
  tree->goal = goal;
  tree->reach_m = is_vast() && reach_m < kFurthestPartialM ? reach_m : kNoRouteM;
  grow(*tree, walls);
  return *tree;
}

void Network::offer(Tree& tree, std::uint32_t node, Hop hop) {
  if (hop.cost >= tree.hops[node].cost || hop.cost > tree.reach_m) return;
  if (tree.hops[node].cost == kNoRouteM) tree.reached.push_back(node);
  tree.hops[node] = hop;
  frontier_.push(hop.cost, node);
}

/// Dijkstra's algorithm, outwards from the goal.
void Network::grow(Tree& tree, const Walls& walls) {
  for (const std::uint32_t node : tree.reached) tree.hops[node].cost = kNoRouteM;
  tree.reached.clear();
  cells_.each_in(box_round(tree.goal, tree.reach_m), [&](std::size_t cell) {
    for (const std::uint32_t node : by_cell_[cell]) {
      const Segment leg{tree.goal, waypoints_[node].position};
      if (leg.length() <= tree.reach_m && walls.is_clear(leg, body_radius_m_))
        offer(tree, node, {kToGoal, leg.length()});
    }
  });
  while (!frontier_.empty()) {
    const auto [cost, node] = frontier_.pop();
    if (cost > tree.hops[node].cost) continue;
    for (const Hop& link : links_of(node)) offer(tree, link.to, {node, cost + link.cost});
  }
}

}  // namespace wardsim::walking
