// A building as a ward needs it: walls of one thickness, one door to a room, and open floor between.
#pragma once

#include <vector>

#include "model/import/spaces.h"
#include "model/layout/sketch.h"

namespace wardsim::importing {

struct ShellRoom {
  const Space* space = nullptr;
  Polygon outline;  ///< The door is in its first edge.
  Segment door;
  std::vector<Segment> windows;
};

struct Shell {
  std::vector<ShellRoom> rooms;
  Rings open_floor;  ///< In one piece.
  Rings stations;    ///< Part of it.
  /// Exits, windows, and the outer faces of the rooms' doors, each on an edge of the open floor.
  std::vector<SketchedOpening> openings;
};

// The steps, in order.

/// rooms.cpp. The rooms that open on a corridor, each kept a wall's thickness from its neighbours.
std::vector<ShellRoom> fit_rooms(const Plan& plan, const Building& building, Notes& notes);
/// open_floor.cpp. Lays it flush with each door, and leaves out the rooms that it does not reach.
void fit_open_floor(const Plan& plan, const Building& building, Shell& shell, Notes& notes);
/// openings.cpp
void fit_exits_and_windows(const Plan& plan, const Building& building, Shell& shell, Notes& notes);

/// areas.cpp. Cuts a region into outlines with no holes and not too many corners, away from the openings.
std::vector<Polygon> split_into_areas(const Rings& region, const std::vector<SketchedOpening>& openings);

/// A stretch of `edge` that is `width_m` long, or as long as fits, as near `middle` as it can be.
Segment fitted_on(const Segment& edge, Vec2 middle, float width_m);

}  // namespace wardsim::importing
