// Writes the simulation's state into a Snapshot.
#pragma once

#include "sim/care/staff_member.h"
#include "sim/roster.h"
#include "sim/snapshot.h"

namespace wardsim {

Snapshot portray(const Shift& shift, const Roster& roster);

}  // namespace wardsim
