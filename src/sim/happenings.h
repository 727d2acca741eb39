// What the trainee sees and hears of the director's happenings.
#pragma once

#include "sim/director/director.h"
#include "sim/snapshot.h"

namespace wardsim {

/// The snapshot must hold the staff.
void add_happenings(const Shift& shift, const Director& director, Snapshot& snapshot);

}  // namespace wardsim
