// A patient zone, drawn on the floor.
#pragma once

#include <vector>

#include "model/scenario/stage.h"
#include "view/render/floor_marks.h"

namespace wardsim {

/// A dashed line round the bed and all that the scenario counts as its surroundings, as far as the walls.
std::vector<FloorMark> zone_marks(const Stage& stage, ZoneId zone);

}  // namespace wardsim
