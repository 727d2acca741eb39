// How the walking model sees the ward: its graph, and each walker's route, lane and radar cone.
#pragma once

#include <vector>

#include "sim/world.h"
#include "view/render/floor_marks.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// For the floor and for the map alike.
std::vector<FloorMark> walking_marks(const WaypointGraph& graph, const World& world, Vec2 observer);

/// Says what each kind of line is, at the top of `area`.
void draw_walking_legend(Ui& ui, Rect& area);

}  // namespace wardsim
