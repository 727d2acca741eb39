// Finds the way for bodies of any width (Gupta et al., section 3.3).
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "model/floor/graph_builder.h"
#include "model/floor/walls.h"
#include "sim/crowd/detour.h"
#include "sim/crowd/network.h"
#include "sim/crowd/route.h"

namespace wardsim::walking {

/// Every Path is empty if there is no route, and lasts until the next call.
class Router {
 public:
  /// `walls` must outlive it.
  Router(Floor floor, const WaypointGraph& graph, const Walls& walls);

  /// The nearest place that a body fits, at most `reach_m` from `point`.
  std::optional<Vec2> room_near(Vec2 point, float radius_m, float reach_m) const;

  /// Starts at a waypoint in sight; of nearly equal starts, at the one that is faced.
  Path shortest(const Journey& journey, Vec2 facing);
  /// The shortest path that also keeps clear of people who stand.
  Path round(const Journey& journey, std::span<const Disc> standing);

 private:
  Network& add_network(const WaypointGraph& graph);
  Network& network_for(float radius_m);
  Journey off_the_walls(Journey journey) const;
  /// Fills the path, all but its end. False if the tree has no way from there.
  bool follow_tree(const Network& network, const Network::Tree& tree, Vec2 from, Vec2 facing, float sight_m);

  Floor floor_;
  const Walls* walls_;
  GraphOptions options_;
  std::deque<Network> networks_;
  Frontier starts_;
  DetourSearch detour_;
  std::vector<Waypoint> path_;
};

}  // namespace wardsim::walking
