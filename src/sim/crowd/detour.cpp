#include "sim/crowd/detour.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

constexpr int kRingPoints = 12;
constexpr float kRingScale = 1.036f;  ///< So that the chords clear the body: 1 / cos 15 degrees.
constexpr float kRingMarginM = 0.006f;
constexpr float kRingGrazingSine = 0.3f;
constexpr int kMostLegTests = 40'000;

}  // namespace

std::size_t DetourSearch::reserve(std::size_t waypoints) {
  const std::size_t nodes = waypoints + 2 + kMostStanders * kRingPoints;
  nodes_.reserve(nodes);
  standing_.reserve(kMostStanders);
  waypoints_.reserve(waypoints);
  node_of_.resize(std::max(node_of_.size(), waypoints));
  frontier_.reserve(4 * nodes);
  return nodes;
}

void DetourSearch::find(const Walls& walls, Network& network, const Journey& journey,
                        std::span<const Disc> standing, float longest_m, std::vector<Waypoint>& path) {
  walls_ = &walls;
  network_ = &network;
  journey_ = journey;
  longest_m_ = longest_m;
  standing_.clear();
  for (const Disc& body : standing)
    if (glm::distance(journey.from, body.centre) + glm::distance(body.centre, journey.to) <=
        longest_m + 2 * (body.radius_m + journey.radius_m))
      standing_.push_back(body);
  tests_left_ = kMostLegTests;

  add_waypoints(network.tree_to(journey.to, longest_m, walls));
  start_ = static_cast<std::uint32_t>(nodes_.size());
  goal_ = start_ + 1;
  nodes_.push_back({.position = journey.from, .walked_m = 0});
  nodes_.push_back({.position = journey.to});
  for (const Disc& body : standing_) add_ring(body);

  frontier_.clear();
  frontier_.push(0, start_);
  while (!frontier_.empty() && !nodes_[goal_].closed && tests_left_ > 0 && frontier_.has_room(nodes_.size()))
    expand(frontier_.pop().node);

  path.clear();
  if (nodes_[goal_].walked_m == kNoRouteM) return;
  for (std::uint32_t node = goal_; node != start_; node = nodes_[node].previous)
    path.push_back({.position = nodes_[node].position, .kind = WaypointKind::Corner});
  std::ranges::reverse(path);
}

void DetourSearch::add_waypoints(const Network::Tree& tree) {
  nodes_.clear();
  waypoints_.clear();
  for (const std::uint32_t waypoint : tree.reached) {
    const Node node{.position = network_->waypoints()[waypoint].position,
                    .least_to_go_m = tree.hops[waypoint].cost};
    if (glm::distance(journey_.from, node.position) + node.least_to_go_m > longest_m_) continue;
    node_of_[waypoint] = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back(node);
    waypoints_.push_back(waypoint);
  }
}

void DetourSearch::add_ring(const Disc& body) {
  const float ring_m = (body.radius_m + journey_.radius_m) * kRingScale + kRingMarginM;
  for (int i = 0; i < kRingPoints; ++i) {
    const Vec2 outward = direction_of(2 * kPi * i / kRingPoints);
    const Vec2 position = body.centre + outward * ring_m;
    if (walls_->clearance_m(position, journey_.radius_m) == journey_.radius_m &&
        misses_everyone({position, position}))
      nodes_.push_back({position, outward, glm::distance(position, journey_.to)});
  }
}

void DetourSearch::expand(std::uint32_t from) {
  if (nodes_[from].closed) return;
  nodes_[from].closed = true;
  if (from == goal_) return;
  const bool is_waypoint = from < start_;
  if (is_waypoint)
    for (const Network::Hop& link : network_->links_of(waypoints_[from]))
      if (const std::uint32_t to = node_of_[link.to]; to < start_ && waypoints_[to] == link.to)
        try_leg(from, to, true);
  for (std::uint32_t to = is_waypoint ? goal_ : 0; to < nodes_.size(); ++to) try_leg(from, to, false);
}

void DetourSearch::try_leg(std::uint32_t from, std::uint32_t to, bool is_link) {
  const Node& origin = nodes_[from];
  Node& node = nodes_[to];
  if (node.closed) return;
  const Vec2 run = node.position - origin.position;
  const float length_m = glm::length(run);
  if (origin.walked_m + length_m >= node.walked_m) return;
  if (origin.walked_m + length_m + node.least_to_go_m > longest_m_) return;
  const float steepest_m =
      std::max(std::abs(glm::dot(run, origin.outward)), std::abs(glm::dot(run, node.outward)));
  if (to != goal_ && steepest_m > kRingGrazingSine * length_m + 0.1f) return;

  --tests_left_;
  const Vec2 stop = to == goal_ ? node.position - at_most(run, journey_.near_enough_m) : node.position;
  if (!misses_everyone({origin.position, stop})) return;
  if (!is_link && !walls_->is_clear({origin.position, node.position}, journey_.radius_m)) return;
  node.walked_m = origin.walked_m + length_m;
  node.previous = from;
  frontier_.push(node.walked_m + node.least_to_go_m, to);
}

bool DetourSearch::misses_everyone(Segment leg) const {
  const Vec2 run = leg.b - leg.a;
  const float per_length_squared = 1 / std::max(squared(run), 1e-10f);
  const bool leaves_start = leg.a == journey_.from;
  return std::ranges::none_of(standing_, [&](const Disc& body) {
    const Vec2 offset = body.centre - leg.a;
    const float along = glm::dot(offset, run) * per_length_squared;
    // The start may touch a body; any step away from it will do.
    if (leaves_start && along <= 0) return false;
    return squared(offset - run * std::clamp(along, 0.f, 1.f)) <
           squared(body.radius_m + journey_.radius_m - 0.002f);
  });
}

}  // namespace wardsim::walking
