// The true shortest path, by brute force, to judge routes against.
#pragma once

#include "model/floor/floor.h"

namespace wardsim {

/// For a disc that may scrape every corner. Infinite if there is none, or it does not fit at either end.
float shortest_walk_m(const Floor& floor, Vec2 from, Vec2 to, float radius_m);

}  // namespace wardsim
