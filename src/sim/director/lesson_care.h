// Which care brings which lesson, by the rule engine's own answer.
#pragma once

#include <optional>
#include <vector>

#include "sim/care/shift.h"

namespace wardsim {

/// Whether the visit, as it is planned, holds the lesson's moment in a part that has not yet begun.
bool brings(const Stage& stage, const VisitPlan& plan, Objective lesson, bool has_entered);

/// Care that would bring a lesson, and a time to leave by which it can be done well.
struct LessonCare {
  std::vector<Order> orders;
  double exit_s = 0;
};

/// One of the quicker ways that fit, by the draw. A logged visit keeps its times; an added one may last
/// longer. `plan` need not be on the rota.
std::optional<LessonCare> care_for(const Shift& shift, const VisitPlan& plan, Objective lesson,
                                   Random& random);

/// Care for a call from next door: one short touch of the patient.
std::optional<Order> brief_care(const Stage& stage, RoomId room, Role role);

/// What answers an alarm in this room, if the ward has such an activity.
std::optional<Order> alarm_care(const Stage& stage, RoomId room);

/// Whether a worker has nothing to do that cannot wait, until well after a time.
bool is_free_until(const Shift& shift, const Appointment& visit, double until_s);

}  // namespace wardsim
