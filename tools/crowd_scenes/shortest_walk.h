// The true shortest path, by brute force, to judge routes against.
#pragma once

#include "model/floor/floor.h"

namespace wardsim {

/// For a point rather than a body, so no walker can do better. Infinite if there is none.
float shortest_walk_m(const Floor& floor, Vec2 from, Vec2 to);

}  // namespace wardsim
