// From a room type to its model: the building round it, the fixtures in it, and the small things between.
#pragma once

#include <string>
#include <vector>

#include "art/interior/building/wall.h"

namespace wardsim::interior {

/// Open areas have a plaster band round their ceiling tiles, at this height.
constexpr float kSoffitHeightM = 2.6f;
/// Each side of a doorway models its own half of the wall's thickness.
constexpr float kHalfWallM = kWallThicknessM / 2;

/// All that a room type's model depends on.
struct Brief {
  const RoomType& type;
  const FixtureKinds& kinds;
  std::vector<std::string>
      door_labels;       ///< Parallel to the type's openings; empty but for an open area's doors.
  Region open_floor;     ///< For an open area: it and the open areas round it, as one.
  bool clinical = true;  ///< A building with no beds gets no handrails or hygiene posters.

  bool is_open() const { return is_open_area(type.use); }
  float ceiling_edge_m() const { return is_open() ? kSoffitHeightM : kCeilingHeightM; }
};

Brief brief_for(const Ward& ward, RoomTypeId type);
Model model_room(const Brief& brief, const Palette& palette);

// The steps of model_room(). Those that take a wall are called in that wall's frame.

// floor.cpp
void lay_floor(Kit& kit, const Brief& brief);
/// The direction of an outline's longest edge, which tiles and lightmaps follow.
float grain_of(const Polygon& outline);
/// `region` as it lies on the plan of `frame`.
Region seen_from(const Placement& frame, Region region);

// ceiling.cpp
void hang_ceiling(Kit& kit, const Brief& brief);
/// A warm spot, shining down from `at`.
void downlight(Kit& kit, Vec3 at);

// doors.cpp. Returns the paintwork that goes with the door.
std::vector<Inlay> fit_door(Kit& kit, const Brief& brief, Wall& wall, const Gap& door);
void fit_exit(Kit& kit, Wall& wall, const Gap& exit);

// windows.cpp
void fit_window(Kit& kit, Wall& wall, const Gap& window);

// finishes.cpp
void finish_wall(Kit& kit, const Brief& brief, const Wall& wall, bool accent, std::vector<Inlay> paintwork);

// dressing.cpp, in the room's frame
void dress_walls(Kit& kit, const Brief& brief, std::vector<Wall>& walls);

}  // namespace wardsim::interior
