// Overtaking in three phases: approach, pass and merge (Gupta et al., section 3.5).
#pragma once

#include "sim/crowd/lanes.h"

namespace wardsim::walking {

/// Moves the walker's lane aside while it passes someone slower: on the right, if there is room. Returns
/// the factor by which it speeds up.
float overtake(Walker& walker, const Surroundings& seen, const Track& track, bool may_begin);

}  // namespace wardsim::walking
