// Turns the decision to clean or not into rubs, washes, gloves and mistakes that fit the stay.
#pragma once

#include <vector>

#include "base/random.h"
#include "sim/care/bookings.h"
#include "sim/care/stay_clock.h"

namespace wardsim {

/// The one that Slip::Curtain touches.
std::optional<SpotId> nearest_curtain(const CareSite& site, const VisitPlan& plan);

/// Gloves go on for it, whether it needs them or not.
void glove_first_task(Conduct& conduct);
/// Takes the cleaning out of one slot of moments_due(), and keeps the crossings on time. The plan must have
/// tasks.
void drop_cleaning(const StayClock& clock, const VisitPlan& plan, std::size_t slot, Conduct& conduct);

/// `cleans` is for the slots of moments_due().
Conduct plan_conduct(const StayClock& clock, const VisitPlan& plan, const std::vector<bool>& cleans,
                     Random& random, Bookings& bookings);

}  // namespace wardsim
