// Carrying out a stride: how fast a body can speed up, stop and turn.
#pragma once

#include "sim/crowd/contacts.h"

namespace wardsim::walking {

/// Moves and turns the walker for one tick, and notes its arrival.
void move(BodyIndex self, Walker& walker, const Scene& scene, Contacts& contacts);

/// Drops the goal: the walker slows to a stand, and turns to `goal.heading_rad` if that is set.
void halt(Walker& walker);

}  // namespace wardsim::walking
