// The stretch of a path that a walker carries with it.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "model/floor/waypoint_graph.h"

namespace wardsim::walking {

/// Waypoints in the order of walking, without the start. The last is the goal.
using Path = std::span<const Waypoint>;

/// A waypoint as one walker meets it.
struct Bend {
  Vec2 position{0};
  float hit_radius_m = 0;
  float beyond_m = 0;   ///< What is left to walk from here.
  float speed_mps = 0;  ///< The most at which the turn can be taken.
  bool two_way = false;
  bool is_corner = false;  ///< Otherwise a ward's own waypoint, or the goal.
  bool turns_left = false;
  bool is_goal = false;
};

/// A longer path is planned again when these bends run out.
struct Route {
  static constexpr std::size_t kMostBends = 24;

  std::array<Bend, kMostBends> bends;
  std::uint32_t count = 0;
};

Route route_along(Vec2 from, Path path);

/// What a lone walker walks, who turns early at each waypoint.
float walked_length_m(Vec2 from, Path path);

}  // namespace wardsim::walking
