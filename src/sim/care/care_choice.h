// Chooses the care that fits a logged stay.
#pragma once

#include <vector>

#include "base/random.h"
#include "sim/care/bookings.h"
#include "sim/care/stay_clock.h"
#include "sim/hygiene/opportunity.h"

namespace wardsim {

/// Whether it has a helper, or is a helper's part.
bool is_for_two(const Stage& stage, ActivityId activity);
bool can_give_alone(const Stage& stage, ActivityId activity, Role role);

std::vector<Task> tasks_of(const Ward& ward, std::span<const Order> orders);
/// What the tasks need, for a worker who does everything right.
float careful_stay_s(const StayClock& clock, std::span<const Task> tasks, bool gowned);
/// As moments_due(), under WHO's rules whatever the scenario's are.
std::vector<Moments> who_moments_due(const Stage& stage, std::span<const Task> tasks);

/// Fills in the plan's tasks and place, and books their spots.
void choose_care(const StayClock& clock, Role role, Random& random, Bookings& bookings, VisitPlan& plan);

/// Ends a long stay at the bedside computer, where that adds no moment. The conduct must be planned.
void choose_charting(const StayClock& clock, Random& random, Bookings& bookings, VisitPlan& plan);

/// What falls due before each task and, last, on leaving. A visit without tasks has the first and the last.
std::vector<Moments> moments_due(const Stage& stage, const VisitPlan& plan);

/// What the hygiene rules make of it; nothing for a gown. `spot` is where the activity is done.
std::optional<TouchKind> touch_kind_of(const Stage& stage, Handling handling, std::optional<SpotId> spot);

}  // namespace wardsim
