#include "sim/care/visit_steps.h"

#include <algorithm>

#include "sim/care/care_choice.h"
#include "sim/care/conduct.h"

namespace wardsim {
namespace {

bool is_inside(const HygienePlan& hygiene) {
  return hygiene.how == Cleaning::RubInside || hygiene.how == Cleaning::Wash;
}

class VisitScript {
 public:
  VisitScript(const Stage& stage, const CareSite& site, Bookings& bookings, const VisitPlan& plan,
              Steps& steps)
      : stage_(&stage),
        routines_(&stage.routines),
        site_(&site),
        bookings_(&bookings),
        plan_(&plan),
        visit_(&plan.appointment),
        threshold_(&site.threshold(plan.appointment.room)),
        steps_(&steps) {}

  void write(const Conduct& conduct, std::size_t slot) {
    if (slot == exit_slot(*plan_)) {
      go_out(conduct);
      close();
      return;
    }
    if (slot == 0) {
      prepare_outside(conduct);
      go_in(conduct);
    }
    if (plan_->tasks.empty())
      stand();
    else
      give_care(conduct, slot);
    if (slot + 1 == exit_slot(*plan_)) linger();
    add(Proceed{slot + 1});
  }

 private:
  void add(const Step& step) { steps_->push_back(step); }

  Walk walk_to(SpotId spot) const { return {stage_->ward.spots[spot].placement, true, kRoomPaceMps}; }

  Walk through_door(Walk walk, bool entering) const {
    walk.door = {entering, entering ? visit_->enter_s : visit_->exit_s,
                 site_->distance_m(threshold_->door.span.middle(), walk.to.position)};
    return walk;
  }

  void perform_at(ActivityId activity, SpotId spot) {
    add(walk_to(spot));
    add(Perform{activity, spot});
  }

  void clean_hands(const HygienePlan& hygiene) {
    if (hygiene.how == Cleaning::Wash) {
      add(Perform{routines_->wash, hygiene.spot, stage_->scenario.wash_s});
      return;
    }
    add(Perform{routines_->dispense, hygiene.spot});
    add(Perform{.activity = routines_->rub, .duration_s = stage_->scenario.rub_s, .on_the_move = true});
  }

  double earliest_leave_s() const {
    return std::min(plan_->conduct.leave_s, plan_->when_watched.value_or(plan_->conduct).leave_s);
  }

  void prepare_outside(const Conduct& conduct) {
    if (!plan_->corridor.opens) return;
    const double set_off_s = visit_->enter_s - kDoorStepS - 0.2;
    const HygienePlan outer_rub{Cleaning::RubOutside, threshold_->outer_dispenser.value_or(SpotId())};
    add(Fill{.until_s = conduct.call_s});
    if (conduct.slip == Slip::TooEarly) {
      add(walk_to(outer_rub.spot));
      clean_hands(outer_rub);
      add(walk_aside(*site_, *bookings_, visit_->room, conduct.call_s, set_off_s));
      add(FinishHands{});
    }
    if (plan_->uses_chart) perform_at(routines_->chart, *threshold_->chart);
    if (conduct.entry.how == Cleaning::RubOutside) {
      add(walk_to(outer_rub.spot));
      clean_hands(outer_rub);
      if (set_off_s - conduct.call_s > 4 * kDoorStepS)
        add(walk_aside(*site_, *bookings_, visit_->room, conduct.call_s, set_off_s));
    }
    add(Fill{.until_s = set_off_s});
  }

  /// Up to, but not including, the walk to the first task. The first walk of all goes through the door.
  void go_in(const Conduct& conduct) {
    is_outside_ = true;
    if (is_inside(conduct.entry)) {
      walk_on(walk_to(conduct.entry.spot));
      clean_hands(conduct.entry);
    }
    if (plan_->gowned) {
      walk_on(walk_to(plan_->gowning.value_or(*threshold_->inner_dispenser)));
      add(Turn{gowning_heading_rad()});
      add(Perform{routines_->gown_on});
    }
    if (conduct.slip == Slip::Curtain) {
      const SpotId curtain = *nearest_curtain(*site_, *plan_);
      walk_on(walk_to(curtain));
      add(Perform{routines_->curtain, curtain});
    }
  }

  /// Away from the wall, so that the arms are free and can be seen.
  float gowning_heading_rad() const {
    return heading_of(plan_->gowning ? threshold_->inside.position - site_->position(*plan_->gowning)
                                     : threshold_->door.inward());
  }

  void walk_on(const Walk& walk) { add(std::exchange(is_outside_, false) ? through_door(walk, true) : walk); }

  void stand() {
    const bool has_time_to_turn = visit_->exit_s - visit_->enter_s > 2 * kDoorStepS;
    walk_on({plan_->place, has_time_to_turn, kRoomPaceMps, earliest_leave_s()});
  }

  void give_care(const Conduct& conduct, std::size_t index) {
    constexpr double kPatienceS = 45;
    const std::span<const Task> left = std::span(plan_->tasks).subspan(index);
    const Task& task = left.front();
    const Preparation& preparation = conduct.preparations[index];
    const StayClock clock(*stage_, *site_, *visit_, {});
    const float doffing_s = clock.preparation_s({.doffs = conduct.ends_gloved && !plan_->gowned});
    const bool phones = index == 0 && conduct.slip == Slip::Phone;
    double due_s = earliest_leave_s() - clock.tasks_s(left) - doffing_s -
                   clock.preparation_s({.dons = preparation.dons}) -
                   (phones ? clock.least_s(routines_->phone) : 0);
    for (const Preparation& later : std::span(conduct.preparations).subspan(index + 1))
      due_s -= clock.preparation_s(later);

    if (preparation.doffs) add(Perform{routines_->gloves_off});
    if (preparation.rubs) {
      add(walk_to(*threshold_->inner_dispenser));
      clean_hands({Cleaning::RubInside, *threshold_->inner_dispenser});
    }
    add(Attend{task.zone});
    walk_on(
        {stage_->ward.spots[task.spot].placement, true, kRoomPaceMps, due_s, std::nullopt, task.activity});
    if (phones) add(Perform{routines_->phone});
    if (preparation.dons) add(Perform{routines_->gloves_on});
    Perform care{task.activity, task.spot};
    if (is_for_two(*stage_, task.activity))
      care.waits_until_s = due_s + kPatienceS;
    else if (left.size() == 1)
      care.finish_s = earliest_leave_s() - doffing_s;
    add(care);
    if (left.size() == 1 && doffing_s > 0) add(Perform{routines_->gloves_off});
  }

  /// Talk and charting fill what is left of a long stay.
  void linger() {
    const double leave_s = earliest_leave_s();
    const std::optional<Task> last = plan_->tasks.empty() ? std::nullopt : std::optional(plan_->tasks.back());
    if (plan_->charting) {
      const double typing_s =
          std::min<double>(stage_->activities[routines_->typing].most_s, (leave_s - visit_->enter_s) / 4);
      add(Fill{routines_->talk, std::nullopt, leave_s - typing_s});
      add(walk_to(*plan_->charting));
      add(Fill{routines_->typing, plan_->charting, leave_s});
    } else if (last && last->activity == routines_->typing && !plan_->gowned) {
      add(Fill{routines_->typing, last->spot, leave_s});
    } else if (!plan_->uses_chart) {
      add(Fill{routines_->notes, std::nullopt, leave_s});
    } else {
      if (last) add(Turn{heading_to_patient(*last)});
      add(Fill{plan_->is_look_in ? routines_->look_in : routines_->talk, std::nullopt, leave_s});
    }
  }

  float heading_to_patient(const Task& task) const {
    const Placement& bed = stage_->ward.fixtures[stage_->ward.zones[task.zone].bed].placement;
    return heading_of(bed.apply(Vec2(0.8f, 0)) - site_->position(task.spot));
  }

  void go_out(const Conduct& conduct) {
    add(Fill{plan_->tasks.empty() ? std::nullopt : std::optional(routines_->talk), std::nullopt,
             conduct.leave_s});
    if (plan_->gowned) {
      Walk walk = walk_to(plan_->gowning.value_or(*threshold_->inner_dispenser));
      walk.to.heading_rad = gowning_heading_rad();
      add(walk);
      add(Perform{routines_->gloves_off});
      add(Perform{routines_->gown_off});
    }
    if (is_inside(conduct.exit)) clean_on_the_way_out(conduct.exit);
    const double rubbed_s = visit_->exit_s + stage_->scenario.rub_s;
    const bool has_rub_left =
        conduct.exit.how == Cleaning::RubInside && visit_->exit_s - conduct.leave_s < stage_->scenario.rub_s;
    if (conduct.exit.how == Cleaning::RubOutside) {
      add(through_door(walk_to(conduct.exit.spot), false));
      clean_hands(conduct.exit);
      add(walk_aside(*site_, *bookings_, visit_->room, visit_->exit_s, rubbed_s));
    } else if (has_rub_left || !plan_->uses_chart) {
      add(through_door(walk_aside(*site_, *bookings_, visit_->room, visit_->exit_s, rubbed_s), false));
    } else if (plan_->closes) {
      add(through_door(walk_to(*threshold_->chart), false));
    } else {
      add(through_door({{site_->door_of(visit_->room) - threshold_->door.inward()}, false, kRoomPaceMps},
                       false));
    }
  }

  void close() {
    if (!plan_->uses_chart || !plan_->closes) return;
    add(FinishHands{});
    perform_at(routines_->chart, *threshold_->chart);
  }

  void clean_on_the_way_out(const HygienePlan& hygiene) {
    const Vec2 at = site_->position(hygiene.spot);
    const double set_off_s = visit_->exit_s - site_->walk_s(at, threshold_->door.span.middle(), 1.4f);
    Walk walk = walk_to(hygiene.spot);
    walk.due_s =
        set_off_s - (hygiene.how == Cleaning::Wash ? stage_->scenario.wash_s
                                                   : stage_->activities[routines_->dispense].least_s);
    add(walk);
    clean_hands(hygiene);
    add(Turn{heading_of(threshold_->inside.position - at)});
    add(Fill{.until_s = set_off_s});
  }

  const Stage* stage_;
  const Routines* routines_;
  const CareSite* site_;
  Bookings* bookings_;
  const VisitPlan* plan_;
  const Appointment* visit_;
  const Threshold* threshold_;
  Steps* steps_;
  bool is_outside_ = false;
};

}  // namespace

double call_time_s(const VisitPlan& plan) {
  return std::min(plan.conduct.call_s, plan.when_watched ? plan.when_watched->call_s : plan.conduct.call_s);
}

void add_approach(const CareSite& site, Bookings& bookings, const VisitPlan& plan, Steps& steps) {
  const Appointment& visit = plan.appointment;
  Walk approach{site.threshold(visit.room).outside, plan.uses_chart, kCorridorPaceMps, call_time_s(plan)};
  if (visit.looks_on) approach.to = walk_aside(site, bookings, visit.room, *approach.due_s, visit.enter_s).to;
  if (plan.corridor.opens) steps.emplace_back(approach);
  steps.emplace_back(Proceed{0});
}

std::size_t exit_slot(const VisitPlan& plan) { return std::max<std::size_t>(plan.tasks.size(), 1); }

void add_visit_part(const Stage& stage, const CareSite& site, Bookings& bookings, const VisitPlan& plan,
                    const Conduct& conduct, std::size_t slot, Steps& steps) {
  VisitScript(stage, site, bookings, plan, steps).write(conduct, slot);
}

Walk walk_aside(const CareSite& site, Bookings& bookings, RoomId room, double from_s, double until_s) {
  const std::optional<SpotId> spot = bookings.book_any(site.spots(room, "wait"), from_s, until_s);
  return {.to = spot ? site.ward().spots[*spot].placement : site.threshold(room).across,
          .exact = spot.has_value(),
          .pace_mps = kRoomPaceMps,
          .give_up_s = until_s};
}

}  // namespace wardsim
