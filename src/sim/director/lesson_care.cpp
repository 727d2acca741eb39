#include "sim/director/lesson_care.h"

#include <algorithm>

#include "sim/care/care_choice.h"
#include "sim/care/staff_member.h"

namespace wardsim {
namespace {

/// Moment and Objective both begin with WHO's five.
bool holds_lesson(std::span<const Moments> due, Objective lesson) {
  switch (lesson) {
    case Objective::Missed1:
    case Objective::Missed2:
      return due.front().has(static_cast<Moment>(lesson));
    case Objective::Missed3:
    case Objective::Missed4:
    case Objective::Missed5:
      return due.back().has(static_cast<Moment>(lesson));
    case Objective::BedToBed:
      return due.size() > 2 && due[1].has(Moment::BeforePatient) && due[1].has(Moment::AfterPatient);
    default:
      return due.front().has(Moment::BeforePatient);
  }
}

/// For one bed: what the scenario's staff usually do, or else anything at all.
std::vector<Order> orders_for(const Stage& stage, RoomId room, std::size_t bed, Role role, Objective lesson) {
  std::vector<ActivityId> usual;
  usual.reserve(stage.scenario.care.size());
  for (const CareShare& share : stage.scenario.care) usual.push_back(stage.activity(share.activity));
  std::vector<Order> orders;
  for (const std::vector<ActivityId>& activities : {usual, stage.activities.ids()}) {
    for (const ActivityId activity : activities) {
      const std::optional<SpotId> spot = stage.spot_for(activity, room, bed);
      if (!spot || !can_give_alone(stage, activity, role)) continue;
      const Order order{activity, *spot};
      if (holds_lesson(who_moments_due(stage, tasks_of(stage.ward, {&order, 1})), lesson))
        orders.push_back(order);
    }
    if (!orders.empty()) break;
  }
  std::ranges::stable_sort(orders, {}, [&](const Order& order) {
    const Activity& activity = stage.activities[order.activity];
    return activity.least_s + (activity.gloved ? 8 : 0);
  });
  return orders;
}

}  // namespace

bool brings(const Stage& stage, const VisitPlan& plan, Objective lesson, bool has_entered) {
  const bool is_at_exit = lesson >= Objective::Missed3 && lesson <= Objective::Missed5;
  if (plan.tasks.empty() || (has_entered && !is_at_exit)) return false;
  // Gloves that the care does not need take time, which only a new plan can find.
  if (lesson == Objective::GlovesForHygiene && !plan.conduct.preparations.front().dons) return false;
  if (lesson == Objective::Isolation && !plan.gowned) return false;
  return holds_lesson(who_moments_due(stage, plan.tasks), lesson);
}

bool is_free_until(const Shift& shift, const Appointment& visit, double until_s) {
  constexpr double kToTheNextVisitS = 110;
  const std::optional<std::size_t> next = shift.staff[visit.worker].next_visit();
  if (shift.people[visit.worker].pushes) return false;
  if (!next) return true;
  const Appointment& following = shift.rota[*next].appointment;
  // A float's next visit can wait; one of the log's, or of a round, cannot.
  return (!following.logged && following.orders.empty()) || following.enter_s > until_s + kToTheNextVisitS;
}

std::optional<LessonCare> care_for(const Shift& shift, const VisitPlan& plan, Objective lesson,
                                   Random& random) {
  constexpr std::size_t kChoices = 4;
  constexpr float kSlackS = 9;
  const Appointment& visit = plan.appointment;
  const Role role = shift.people[visit.worker].role;
  const bool has_two_beds = lesson == Objective::BedToBed;
  if (has_two_beds && shift.stage.ward.rooms[visit.room].zones.size() < 2) return std::nullopt;
  const Objective first = has_two_beds ? Objective::Missed1 : lesson;
  const std::vector<Order> orders = orders_for(shift.stage, visit.room, 0, role, first);
  if (orders.empty()) return std::nullopt;

  // The one drawn, and failing that the quickest.
  for (const std::size_t choice : {random.below(std::min(orders.size(), kChoices)), std::size_t{0}}) {
    LessonCare care{{orders[choice]}};
    if (has_two_beds) {
      const std::optional<SpotId> second = shift.stage.spot_for(orders[choice].activity, visit.room, 1);
      if (!second) continue;
      care.orders.push_back({orders[choice].activity, *second});
    }
    const double needed_s =
        visit.enter_s + kSlackS + shift.rota.stay_needed_s(plan, care.orders, lesson == Objective::Isolation);
    care.exit_s = visit.logged ? visit.exit_s : needed_s;
    if (care.exit_s < needed_s) continue;
    if (care.exit_s <= visit.exit_s ||
        (is_free_until(shift, visit, needed_s) &&
         shift.rota.is_free(visit.room, {visit.exit_s, needed_s}, visit.worker)))
      return care;
  }
  return std::nullopt;
}

std::optional<Order> brief_care(const Stage& stage, RoomId room, Role role) {
  const std::vector<Order> orders = orders_for(stage, room, 0, role, Objective::Missed1);
  return orders.empty() ? std::nullopt : std::optional(orders.front());
}

std::optional<Order> alarm_care(const Stage& stage, RoomId room) {
  const std::optional<ActivityId> alarm = find_activity(stage.activities, "alarm");
  const std::optional<SpotId> spot = alarm ? stage.spot_for(*alarm, room, 0) : std::nullopt;
  if (!spot || touch_kind_of(stage, Handling::Object, spot) != TouchKind::Surroundings) return std::nullopt;
  return Order{*alarm, *spot};
}

}  // namespace wardsim
