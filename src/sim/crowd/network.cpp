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
      roots_(trees_that_fit(waypoints_.size())),
      trees_(roots_.size() * waypoints_.size()) {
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

std::span<const Network::Hop> Network::tree_to(Vec2 goal, const Walls& walls) {
  auto root = std::ranges::find(roots_, goal, &Root::goal);
  const bool known = root != roots_.end();
  if (!known) root = std::ranges::min_element(roots_, {}, &Root::last_use);
  *root = {goal, ++uses_};
  const auto slot = static_cast<std::size_t>(root - roots_.begin());
  const std::span<Hop> tree = std::span(trees_).subspan(slot * waypoints_.size(), waypoints_.size());
  if (!known) grow(tree, goal, walls);
  return tree;
}

/// Dijkstra's algorithm, outwards from the goal.
void Network::grow(std::span<Hop> tree, Vec2 goal, const Walls& walls) {
  for (std::uint32_t node = 0; node < tree.size(); ++node) {
    const Vec2 position = waypoints_[node].position;
    const bool in_sight = walls.is_clear({goal, position}, body_radius_m_);
    tree[node] = {kToGoal, in_sight ? glm::distance(goal, position) : kNoRouteM};
    if (in_sight) frontier_.push(tree[node].cost, node);
  }
  while (!frontier_.empty()) {
    const auto [cost, node] = frontier_.pop();
    if (cost > tree[node].cost) continue;
    for (const Hop& link : links_of(node)) {
      if (cost + link.cost >= tree[link.to].cost) continue;
      tree[link.to] = {node, cost + link.cost};
      frontier_.push(cost + link.cost, link.to);
    }
  }
}

}  // namespace wardsim::walking
