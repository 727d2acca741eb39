#include "sim/care/care_choice.h"

#include <algorithm>

#include "sim/hygiene/rules.h"

namespace wardsim {
namespace {

Task task_at(const Ward& ward, ActivityId activity, SpotId spot) {
  return {activity, spot, *ward.fixtures[*ward.spots[spot].fixture].zone};
}

float stay_for_s(const StayClock& clock, std::span<const Task> tasks, bool gowned, bool with_entry_rub) {
  const Vec2 first = clock.site.position(tasks.front().spot);
  const Vec2 last = clock.site.position(tasks.back().spot);
  float needed_s = (with_entry_rub ? quickest_s(clock.rubs_in(first)) : clock.from_door_s(first)) +
                   clock.tasks_s(tasks) + quickest_s(clock.rubs_out(last)) +
                   (gowned ? clock.gown_s(first) : 0);
  for (const Task& task : tasks)
    if (gowned || clock.stage.activities[task.activity].gloved)
      needed_s += clock.preparation_s({.doffs = true, .dons = true});
  if (tasks.size() == 1) return needed_s;
  const std::vector<Moments> due = who_moments_due(clock.stage, tasks);
  for (std::size_t i = 1; i < tasks.size(); ++i) needed_s += clock.preparation_s({.rubs = !due[i].empty()});
  return needed_s;
}

class CareChooser {
 public:
  CareChooser(const StayClock& clock, Role role, Random& random, const Bookings& bookings, VisitPlan& plan)
      : clock_(&clock),
        stage_(&clock.stage),
        role_(role),
        random_(&random),
        bookings_(&bookings),
        plan_(&plan) {}

  void choose_tasks() {
    constexpr double kGoesOn = 0.85;
    // No moment comes before touching the surroundings, so there a rub that cannot fit is not a miss.
    if (!add_task(true) && !add_task(false)) return;
    for (int count = 1; count < stage_->scenario.most_tasks; ++count)
      if (!random_->chance(kGoesOn) || !add_task(true)) return;
  }

 private:
  /// Auditors disagree about what a rub before the surroundings is worth, so in each zone the patient comes
  /// first.
  bool may_follow(const Task& next) const {
    const std::vector<Task>& tasks = plan_->tasks;
    const Activity& activity = stage_->activities[next.activity];
    return std::ranges::none_of(tasks, [&](const Task& task) {
      const bool spoils = activity.touches_patient() && !stage_->activities[task.activity].touches_patient();
      return task.zone == next.zone &&
             (task.activity == next.activity || spoils || tasks.back().zone != next.zone);
    });
  }

  bool add_task(bool with_entry_rub) {
    const Appointment& visit = plan_->appointment;
    std::vector<Task> tried = plan_->tasks;
    tried.emplace_back();
    std::optional<Task> chosen;
    float total_weight = 0;
    for (const CareShare& share : stage_->scenario.care) {
      const ActivityId id = stage_->activity(share.activity);
      const Activity& activity = stage_->activities[id];
      if ((!with_entry_rub && activity.touches_patient()) || !can_give_alone(*stage_, id, role_) ||
          activity.least_s > clock_->stay_s() || (share.weight == 0 && !plan_->tasks.empty()))
        continue;
      for (std::size_t bed = 0; bed < stage_->ward.rooms[visit.room].zones.size(); ++bed) {
        const std::optional<SpotId> spot = stage_->spot_for(id, visit.room, bed);
        if (!spot || !bookings_->is_free(*spot, visit.enter_s, visit.exit_s)) continue;
        tried.back() = task_at(stage_->ward, id, *spot);
        if (!may_follow(tried.back()) ||
            stay_for_s(*clock_, tried, plan_->gowned, with_entry_rub) > clock_->stay_s())
          continue;
        total_weight += share.weight;
        if (!chosen || random_->between(0, total_weight) < share.weight) chosen = tried.back();
      }
    }
    if (chosen) plan_->tasks.push_back(*chosen);
    return chosen.has_value();
  }

  const StayClock* clock_;
  const Stage* stage_;
  Role role_;
  Random* random_;
  const Bookings* bookings_;
  VisitPlan* plan_;
};

void choose_standing_room(const StayClock& clock, Bookings& bookings, VisitPlan& plan) {
  std::vector<SpotId> spots = clock.site.spots(clock.visit.room, plan.zone ? "visit" : "rest");
  std::erase_if(spots, [&](SpotId spot) {
    return plan.gowned ||
           2 * clock.from_door_s(clock.site.position(spot)) + clock.stage.scenario.rub_s > clock.stay_s();
  });
  const std::optional<SpotId> spot = bookings.book_any(spots, clock.visit.enter_s, clock.visit.exit_s);
  plan.place = spot ? clock.stage.ward.spots[*spot].placement : clock.threshold.inside;
  plan.is_look_in = !spot;
  plan.gowned = false;
}

}  // namespace

std::vector<Moments> who_moments_due(const Stage& stage, std::span<const Task> tasks) {
  // The rule engine's own answer, for hands that are never cleaned. A touch's time is the number of its slot.
  std::vector<Touch> touches{{.time_s = 0}};
  for (std::size_t i = 0; i < tasks.size(); ++i)
    for (const ActionState& state : stage.activities[tasks[i].activity].states)
      for (const ActivityTouch& touch : state.touches)
        if (const std::optional<TouchKind> kind = touch_kind_of(stage, touch.handling, tasks[i].spot))
          touches.push_back({static_cast<double>(i), "", *kind,
                             is_in_zone(*kind) ? std::to_string(tasks[i].zone.index()) : ""});
  std::vector<Moments> due(std::max<std::size_t>(tasks.size(), 1) + 1);
  touches.push_back({.time_s = static_cast<double>(due.size() - 1)});
  for (const Opportunity& opportunity : find_opportunities(touches, Rules::Who))
    if (Moments& slot = due[static_cast<std::size_t>(opportunity.time_s)]; slot.empty())
      slot = opportunity.moments;
  return due;
}

bool is_for_two(const Stage& stage, ActivityId activity) {
  return !stage.activities[activity].helper.empty() ||
         std::ranges::count(stage.activities, stage.activities[activity].name, &Activity::helper) > 0;
}

bool can_give_alone(const Stage& stage, ActivityId activity, Role role) {
  const std::vector<Role>& roles = stage.activities[activity].roles;
  return (roles.empty() || std::ranges::count(roles, role) > 0) && !is_for_two(stage, activity);
}

std::vector<Task> tasks_of(const Ward& ward, std::span<const Order> orders) {
  std::vector<Task> tasks;
  for (const Order& order : orders) tasks.push_back(task_at(ward, order.activity, order.spot));
  return tasks;
}

float careful_stay_s(const StayClock& clock, std::span<const Task> tasks, bool gowned) {
  return stay_for_s(clock, tasks, gowned, true);
}

void choose_care(const StayClock& clock, Role role, Random& random, Bookings& bookings, VisitPlan& plan) {
  const Ward& ward = clock.stage.ward;
  const Appointment& visit = plan.appointment;
  if (!ward.rooms[visit.room].zones.empty()) plan.zone = ward.rooms[visit.room].zones.front();
  plan.tasks = tasks_of(ward, visit.orders);
  if (plan.tasks.empty() && plan.uses_chart) CareChooser(clock, role, random, bookings, plan).choose_tasks();
  if (plan.tasks.empty()) {
    choose_standing_room(clock, bookings, plan);
    return;
  }
  for (const Task& task : plan.tasks) bookings.book_any({task.spot}, visit.enter_s, visit.exit_s);
  plan.zone = plan.tasks.front().zone;
  plan.place = ward.spots[plan.tasks.front().spot].placement;
}

void choose_charting(const StayClock& clock, Random& random, Bookings& bookings, VisitPlan& plan) {
  constexpr float kLeastSpareS = 30;
  const Stage& stage = clock.stage;
  const Conduct& slowest = plan.when_watched ? *plan.when_watched : plan.conduct;
  if (plan.tasks.empty() || plan.gowned || !plan.appointment.orders.empty() || !random.chance(0.6)) return;
  float spare_s = static_cast<float>(slowest.leave_s - plan.appointment.enter_s) - clock.tasks_s(plan.tasks) -
                  (slowest.entry.how == Cleaning::Wash ? stage.scenario.wash_s : stage.scenario.rub_s / 2);
  for (const Preparation& preparation : slowest.preparations) spare_s -= clock.preparation_s(preparation);

  const std::vector<ZoneId>& zones = stage.ward.rooms[plan.appointment.room].zones;
  const std::optional<SpotId> computer =
      stage.spot_for(stage.routines.typing, plan.appointment.room,
                     std::ranges::find(zones, plan.tasks.back().zone) - zones.begin());
  if (spare_s < kLeastSpareS || !computer) return;
  std::vector<Task> with_charting = plan.tasks;
  with_charting.push_back(task_at(stage.ward, stage.routines.typing, *computer));
  if (who_moments_due(stage, with_charting)[plan.tasks.size()].empty())
    plan.charting = bookings.book_any({*computer}, plan.appointment.enter_s, plan.appointment.exit_s);
}

std::vector<Moments> moments_due(const Stage& stage, const VisitPlan& plan) {
  std::vector<Moments> due = who_moments_due(stage, plan.tasks);
  if (stage.scenario.rules == Rules::InOut && plan.zone) {
    due.front() = {Moment::In};
    due.back() = {Moment::Out};
  }
  return due;
}

std::optional<TouchKind> touch_kind_of(const Stage& stage, Handling handling, std::optional<SpotId> spot) {
  switch (handling) {
    case Handling::Object: {
      const std::optional<FixtureId> object = spot ? stage.ward.spots[*spot].fixture : std::nullopt;
      return object && stage.is_in_zone(stage.ward.fixtures[*object]) ? TouchKind::Surroundings
                                                                      : TouchKind::Area;
    }
    case Handling::Area:
      return TouchKind::Area;
    case Handling::Patient:
      return TouchKind::Patient;
    case Handling::Aseptic:
      return TouchKind::Aseptic;
    case Handling::Fluid:
      return TouchKind::Fluid;
    case Handling::AsepticFluid:
      return TouchKind::AsepticFluid;
    case Handling::Rub:
      return TouchKind::Rub;
    case Handling::Wash:
      return TouchKind::Wash;
    case Handling::GlovesOn:
      return TouchKind::GlovesOn;
    case Handling::GlovesOff:
      return TouchKind::GlovesOff;
    case Handling::GownOn:
    case Handling::GownOff:
      break;
  }
  return std::nullopt;
}

}  // namespace wardsim
