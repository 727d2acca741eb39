// The director's objective that depends on who is training.
#pragma once

#include <string_view>

#include "model/scenario/direction.h"
#include "training/records/standing.h"

namespace wardsim {

/// The moment with the lowest share of right answers. One that was seldom met counts as half known, and ties
/// go to the rarer moment.
Objective weakest_of(const MomentTallies& tallies);

/// Puts the trainee's weakest moment in the place of Objective::Weakest. Records that cannot be read count as
/// none.
void resolve_weakest(Direction& direction, std::string_view trainee);

}  // namespace wardsim
