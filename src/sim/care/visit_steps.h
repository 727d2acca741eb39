// Turns the plan of a visit into steps.
#pragma once

#include "sim/care/bookings.h"
#include "sim/care/step.h"
#include "sim/care/visit_plan.h"

namespace wardsim {

/// When to be outside the door, whoever may turn out to be watching.
double call_time_s(const VisitPlan& plan);

/// The walk to the door, and the first Proceed.
void add_approach(const CareSite& site, Bookings& bookings, const VisitPlan& plan, Steps& steps);

/// The slot of moments_due() in which the worker leaves.
std::size_t exit_slot(const VisitPlan& plan);

/// One part, and the next Proceed unless it is the last. `conduct` is one of the plan's.
void add_visit_part(const Stage& stage, const CareSite& site, Bookings& bookings, const VisitPlan& plan,
                    const Conduct& conduct, std::size_t slot, Steps& steps);

/// Aside, facing the corridor: the dispenser stays free, and the hands can be seen.
Walk walk_aside(const CareSite& site, Bookings& bookings, RoomId room, double from_s, double until_s);

}  // namespace wardsim
