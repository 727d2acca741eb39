// Following a route: early turns, and a lane on the right (Gupta et al., section 3.4).
#pragma once

#include "sim/crowd/route.h"
#include "sim/crowd/surroundings.h"
#include "sim/crowd/walker.h"

namespace wardsim::walking {

/// Where the route alone would lead.
struct Aim {
  Vec2 direction{0};
  float distance_m = 0;  ///< To the end of the leg.
  float speed_mps = 0;
  float width_m = 0;  ///< Of the passage ahead.
  WalkState state = WalkState::Walking;
  bool follows_lane = false;  ///< The direction will bend into the lane before it meets a wall.
};

/// A walker's place beside its leg, and the floor there. Everything across is measured from the leg's line,
/// with the right positive.
struct Track {
  Vec2 along{0};
  float to_go_m = 0;
  float offset_m = 0;
  float left_wall_m = 0;
  float right_wall_m = 0;
};

void begin_route(Walker& walker, const Route& route, bool is_detour);

/// Moves on to later legs as their waypoints are reached. Asks for a new route if this one is lost from
/// sight.
void advance_on_route(Walker& walker, const Route& route, const Surroundings& seen, const Scene& scene);

Aim aim_along_lane(Walker& walker, const Surroundings& seen);

}  // namespace wardsim::walking
