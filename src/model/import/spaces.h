// The spaces of a plan and the doors between them, as drawn.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/floor/region.h"
#include "model/import/plan.h"

namespace wardsim::importing {

using Notes = std::vector<Diagnostic>;

struct Space {
  FloorPart floor;
  int line = 0;
  std::string name;   ///< From its label; it may be empty.
  std::string words;  ///< All of its labels.
  std::string title;  ///< For messages: its name if any, and where it is.
  std::optional<RoomUse> use;
  bool open = false;  ///< It becomes corridor or station.
};

/// Whatever is drawn for one door, exit or window.
struct Mark {
  Polygon points;
  int line = 0;
};

struct Passage {
  std::size_t space = 0;
  Segment span;                       ///< On the edge of that space, which is on its left.
  std::optional<std::size_t> beyond;  ///< Absent if it leads off the plan.
  float wall_m = 0;                   ///< How thick the wall is, roughly.
  int line = 0;
};

struct Building {
  std::vector<Space> spaces;
  std::vector<Passage> doors;

  /// The first space that lies to the right of `span`, within `reach_m`, and how far away it is.
  std::optional<std::pair<std::size_t, float>> behind(const Segment& span, float reach_m) const;
};

// The steps, in order.

/// spaces.cpp. From outlines, or else by cutting the floor at each gap in its walls. Adds those gaps to
/// `doors`.
std::vector<Space> find_spaces(const Plan& plan, std::vector<Mark>& doors, Notes& notes);
/// spaces.cpp
void label_spaces(const Plan& plan, std::vector<Space>& spaces, Notes& notes);
/// marks.cpp
void locate_doors(const Plan& plan, const std::vector<Mark>& marks, Building& building, Notes& notes);
/// circulation.cpp. Decides which spaces are open.
void find_circulation(Building& building);

/// Figures that touch make one mark, as a leaf and its swing do.
std::vector<Mark> marks_of(const std::vector<Figure>& figures);
/// The stretch of `edge` that those of the mark's points within `reach_m` lie along. It may have no length.
std::optional<Segment> stretch_by(const Mark& mark, const Segment& edge, float reach_m);
/// The floor of a plan that has walls for rooms: see doorway_gaps().
Rings free_floor(const Plan& plan);
/// Each gap of a door's width between the end of a wall and what faces it. The floor is on the left of its
/// edges.
std::vector<Polygon> doorway_gaps(const Rings& floor);

std::vector<Segment> edges_of(const Rings& region);
/// Drops the corners that stray less than `tolerance_m` from the line between their neighbours.
Polygon simplified(Polygon ring, float tolerance_m);

}  // namespace wardsim::importing
