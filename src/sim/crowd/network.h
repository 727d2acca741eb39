// A waypoint graph laid out for searching, with its shortest-path trees.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "model/floor/cells.h"
#include "model/floor/walls.h"
#include "model/floor/waypoint_graph.h"

namespace wardsim::walking {

constexpr float kNoRouteM = std::numeric_limits<float>::infinity();

/// A heap of nodes that gives the cheapest first, and of equals the lowest node.
class Frontier {
 public:
  struct Entry {
    float cost = 0;
    std::uint32_t node = 0;
  };

  void reserve(std::size_t count) { heap_.reserve(count); }
  bool has_room(std::size_t count) const { return heap_.size() + count <= heap_.capacity(); }
  void clear() { heap_.clear(); }
  bool empty() const { return heap_.empty(); }
  void push(float cost, std::uint32_t node);
  Entry pop();

 private:
  std::vector<std::uint64_t> heap_;  ///< Costs are never negative, so their bits sort as they do.
};

class Network {
 public:
  struct Hop {
    std::uint32_t to = 0;
    float cost = 0;
  };
  /// The hop from a waypoint that has the goal in sight.
  static constexpr std::uint32_t kToGoal = std::numeric_limits<std::uint32_t>::max();

  /// The way to one goal from the waypoints round it.
  struct Tree {
    Vec2 goal{kNoRouteM};
    float reach_m = 0;    ///< It has every waypoint whose way costs no more. kNoRouteM if it has them all.
    std::span<Hop> hops;  ///< For each waypoint, the next one and the cost of all the way.
    std::vector<std::uint32_t> reached;  ///< Those that have a way.
    std::uint64_t last_use = 0;
  };

  explicit Network(const WaypointGraph& graph);

  float body_radius_m() const { return body_radius_m_; }
  std::span<const Waypoint> waypoints() const { return waypoints_; }
  std::span<const Hop> links_of(std::uint32_t node) const {
    return {links_.data() + first_link_[node], links_.data() + first_link_[node + 1]};
  }

  /// Whether it is too large to search all of for each goal.
  bool is_vast() const;
  /// A tree that reaches at least this far: on all but a vast network, everywhere. Everyone with this goal
  /// shares it. It lasts until the next call, and those used longest ago make room for new ones.
  const Tree& tree_to(Vec2 goal, float reach_m, const Walls& walls);

 private:
  void grow(Tree& tree, const Walls& walls);
  void offer(Tree& tree, std::uint32_t node, Hop hop);

  float body_radius_m_;
  std::vector<Waypoint> waypoints_;
  std::vector<std::uint32_t> first_link_;
  std::vector<Hop> links_;
  Cells cells_;
  std::vector<std::vector<std::uint32_t>> by_cell_;
  std::vector<Tree> trees_;
  std::vector<Hop> hops_;  ///< Of all the trees.
  std::uint64_t uses_ = 0;
  Frontier frontier_;
};

}  // namespace wardsim::walking
