// What follows from where the rooms are placed: their decor, their sun, and the probes over the whole ward.
#pragma once

#include <optional>

#include "art/interior/ward_art.h"

namespace wardsim::interior {

/// Where the sun stands on a room type's own plan: nearly before its widest window. Absent if it has none.
std::optional<float> sun_heading_rad(const RoomType& type);

Table<RoomId, Decor> decorate(const Ward& ward, const Palette& palette);

Probes gather_probes(const Ward& ward, const Table<RoomTypeId, RoomArt>& types);

}  // namespace wardsim::interior
