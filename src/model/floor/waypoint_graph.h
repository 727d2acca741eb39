// The network that people plan their routes on (Gupta et al., sections 3.3 and 3.4).
#pragma once

#include <vector>

#include "base/geometry.h"
#include "base/id.h"
#include "model/floor/floor.h"

namespace wardsim {

using WaypointId = Id<struct WaypointTag>;

/// Transition, Intermediate and Activity are the paper's waypoints of interaction space. Corner waypoints are
/// made from the floor: they lead round whatever juts into it.
enum class WaypointKind { Corridor, Transition, Intermediate, Activity, Corner };

struct Waypoint {
  Vec2 position{0};
  float hit_radius_m = 0;  ///< Within this the waypoint counts as reached, so turns start early.
  bool two_way = false;    ///< There is room here for a lane each way.
  WaypointKind kind = WaypointKind::Corridor;
};

/// A clear straight walk, open in both directions.
struct Link {
  WaypointId a;
  WaypointId b;
};

struct WaypointGraph {
  Table<WaypointId, Waypoint> waypoints;
  std::vector<Link> links;
  float body_radius_m = kBodyRadiusM;  ///< Every link is wide enough for this.
};

}  // namespace wardsim
