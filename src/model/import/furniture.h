// What goes in each kind of space.
#pragma once

#include <string>
#include <vector>

#include "model/import/furnisher.h"

namespace wardsim::importing {

/// Beds, and what goes round them. False, with the room half furnished, unless one bed and a dispenser fit.
/// Adds to `lacking` each thing that did not.
bool furnish_bedroom(Furnisher& room, const Segment& door, std::size_t beds,
                     std::vector<std::string>& lacking);
/// A utility room, a staff room, a lounge or a station.
void furnish_for(RoomUse use, Furnisher& room, const Segment& door, std::vector<std::string>& lacking);

/// The chart and the dispenser of a patient's room, by the outer face of its door. False unless both fit.
bool hang_by_door(Furnisher& corridor, const Segment& door);
/// A dispenser and something to read.
void furnish_entrance(Furnisher& corridor, Vec2 entrance);

}  // namespace wardsim::importing
