// Makes the waypoint graph of any floor.
#pragma once

#include <vector>

#include "model/floor/floor.h"
#include "model/floor/waypoint_graph.h"

namespace wardsim {

struct GraphOptions {
  /// They keep their place and kind, and become the first waypoints of the graph, in this order. One whose
  /// hit radius is 0 has that and its two-way flag measured from the floor.
  std::vector<Waypoint> given;
  /// Gaps too narrow for a body of this radius are not linked.
  float body_radius_m = kBodyRadiusM;
};

/// Adds a waypoint wherever a shortest walk has to bend, and links those in sight of each other. Past
/// 1,500 given waypoints, links are kept short, so that their number grows only with the floor.
WaypointGraph build_waypoint_graph(const Floor& floor, const GraphOptions& options = {});

/// For each waypoint, whether links lead to it from `start`.
std::vector<bool> reached_from(const WaypointGraph& graph, WaypointId start);

}  // namespace wardsim
