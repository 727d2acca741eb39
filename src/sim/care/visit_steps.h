// Turns the plan of a visit into steps.
#pragma once

#include "sim/care/step.h"
#include "sim/care/visit_plan.h"

namespace wardsim {

/// When to be outside the door, whoever may turn out to be watching.
double call_time_s(const VisitPlan& plan);

/// From the walk to the door until the closing touch.
void add_visit_steps(const Stage& stage, const CareSite& site, Bookings& bookings, const VisitPlan& plan,
                     Steps& steps);

/// Aside, facing the corridor: the dispenser stays free, and the hands can be seen.
Walk walk_aside(const CareSite& site, Bookings& bookings, RoomId room, double from_s, double until_s);

}  // namespace wardsim
