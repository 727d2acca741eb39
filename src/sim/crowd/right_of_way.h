// Who gives way to whom when people block each other.
//
// Claims are in one order for the whole crowd. Someone who is held up asks those in the way to move; if
// their own claim is weaker they take over the asker's, and ask in turn. So the strongest claim always gets
// a path cleared, however deep the jam. Whoever gave way last has the weakest claim, which lets a stream
// follow its leader through a door; and whoever makes nothing of the right of way loses it.
#pragma once

#include <optional>

#include "sim/crowd/surroundings.h"
#include "sim/crowd/walker.h"

namespace wardsim::walking {

/// Settles the walker's claim. Returns the person it must give way to, if any. `aim` is zero if it is parked.
const Neighbour* settle_claim(BodyIndex self, Walker& walker, Vec2 aim, const Surroundings& seen,
                              const Scene& scene);

/// Someone who has lost the right of way may shuffle off in a random direction with room in it. That loosens
/// a wedge which no order of claims can.
void step_back(BodyIndex self, Walker& walker, const Surroundings& seen, const Scene& scene);

/// Steps out of the asker's way, or back where there is no room beside, and then waits for it to pass.
void give_way(Walker& walker, const Neighbour& asker, Vec2 aim, const Surroundings& seen);

}  // namespace wardsim::walking
