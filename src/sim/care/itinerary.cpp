#include "sim/care/itinerary.h"

#include <algorithm>

#include "sim/care/corridor_time.h"

namespace wardsim {
namespace {

/// A walk that the log allows to be slower than this becomes a rest somewhere instead.
constexpr float kSlowestPlannedMps = 0.8f;
constexpr double kLeastRestS = 12;
constexpr double kLongestStationRestS = 600;

}  // namespace

Steps Itineraries::to_visit(const VisitPlan& plan, std::optional<RoomId> from, double now_s, Random& random) {
  Steps steps;
  if (from)
    spend_gap(plan, site_->threshold(*from).outside.position, now_s, random, steps);
  else
    come_on_ward(plan, steps);
  steps.emplace_back(BeginVisit{});
  go_in(plan, steps);
  stay(plan, steps);
  go_out(plan, steps);
  return steps;
}

Steps Itineraries::off_ward(RoomId from) const {
  const Placement& exit = nearest_exit(site_->threshold(from).outside.position);
  return {Walk{exit, false, kCorridorPaceMps}, Vanish{}};
}

void Itineraries::spend_gap(const VisitPlan& plan, Vec2 from, double now_s, Random& random, Steps& steps) {
  const double gap_s = plan.call_s - now_s;
  if (site_->walk_s(from, outside(plan), kSlowestPlannedMps) >= gap_s) return;
  if (gap_s < kLongestStationRestS && rest_at_station(plan, from, now_s, random, steps)) return;

  const Placement& exit = nearest_exit(from);
  const double away_s = gap_s - site_->walk_s(from, exit.position, kCorridorPaceMps) -
                        site_->walk_s(nearest_exit(outside(plan)).position, outside(plan), kCorridorPaceMps);
  if (away_s > 4 * kLeastRestS) {
    steps.emplace_back(Walk{exit, false, kCorridorPaceMps});
    steps.emplace_back(Vanish{});
    come_on_ward(plan, steps);
  } else if (site_->distance_m(from, outside(plan)) < 1 && gap_s < 3 * kDoorStepS) {
    steps.emplace_back(Fill{.until_s = plan.call_s});
  } else {
    wait_by_door(plan, now_s, plan.call_s - kDoorStepS, stage_->routines.notes, steps);
  }
}

bool Itineraries::rest_at_station(const VisitPlan& plan, Vec2 from, double now_s, Random& random,
                                  Steps& steps) {
  std::vector<SpotId> spots = site_->station_spots();
  if (spots.empty()) return false;
  std::ranges::rotate(spots, spots.begin() + random.below(spots.size()));
  for (const SpotId spot : spots) {
    const double arrive_s = now_s + site_->walk_s(from, site_->position(spot), kCorridorPaceMps);
    const double leave_s =
        plan.call_s - site_->walk_s(site_->position(spot), outside(plan), kCorridorPaceMps);
    if (leave_s - arrive_s < kLeastRestS || !bookings_->book_any({spot}, arrive_s - kDoorStepS, leave_s))
      continue;
    const ActivityId desk_work = stage_->routines.desk_work;
    const bool at_desk = stage_->ward.spots[spot].stance == stage_->activities[desk_work].stance;
    steps.emplace_back(Walk{stage_->ward.spots[spot].placement, true, kCorridorPaceMps});
    steps.emplace_back(Fill{at_desk ? desk_work : stage_->routines.notes, spot, leave_s});
    return true;
  }
  return false;
}

/// Aside, facing the corridor: the dispenser stays free, and the hands can be seen.
void Itineraries::wait_by_door(const VisitPlan& plan, double from_s, double until_s,
                               std::optional<ActivityId> activity, Steps& steps) {
  if (const std::optional<SpotId> spot =
          bookings_->book_any(site_->spots(plan.room, "wait"), from_s, until_s))
    steps.emplace_back(walk_to(*spot));
  else
    steps.emplace_back(Walk{site_->threshold(plan.room).outside, false, kCorridorPaceMps});
  steps.emplace_back(Fill{activity, std::nullopt, until_s});
}

void Itineraries::come_on_ward(const VisitPlan& plan, Steps& steps) const {
  const Placement& exit = nearest_exit(outside(plan));
  steps.emplace_back(
      Appear{exit, plan.call_s - site_->walk_s(exit.position, outside(plan), kCorridorPaceMps)});
}

void Itineraries::go_in(const VisitPlan& plan, Steps& steps) {
  const Threshold& threshold = site_->threshold(plan.room);
  if (plan.opens)
    steps.emplace_back(Walk{threshold.outside, threshold.chart.has_value(), kCorridorPaceMps, plan.call_s});
  if (plan.opens && threshold.chart) steps.emplace_back(Perform{stage_->routines.chart, threshold.chart});

  const bool cleans_inside = plan.entry.how == Cleaning::RubInside || plan.entry.how == Cleaning::Wash;
  if (plan.entry.how == Cleaning::RubOutside) {
    steps.emplace_back(walk_to(plan.entry.spot));
    clean_hands(plan.entry, steps);
    if (plan.enter_s - plan.call_s > 5 * kDoorStepS)
      wait_by_door(plan, plan.call_s, plan.enter_s - kDoorStepS - kSettleS, std::nullopt, steps);
  }
  if (plan.opens) steps.emplace_back(Fill{.until_s = plan.enter_s - kDoorStepS - 0.2});

  Walk last = cleans_inside ? Walk{plan.place, true, kRoomPaceMps} : through_door(plan, plan.place, true);
  if (cleans_inside) {
    steps.emplace_back(through_door(plan, stage_->ward.spots[plan.entry.spot].placement, true));
    clean_hands(plan.entry, steps);
  }
  last.due_s = plan.leave_s - (plan.care ? stage_->activities[*plan.care].least_s : 0);
  last.towards = plan.care;
  last.exact = plan.spot || plan.exit_s - plan.enter_s > 2 * kDoorStepS;
  steps.emplace_back(last);
}

void Itineraries::stay(const VisitPlan& plan, Steps& steps) const {
  const Routines& routines = stage_->routines;
  if (plan.care)
    steps.emplace_back(Perform{.activity = *plan.care, .spot = plan.spot, .finish_s = plan.leave_s});
  if (plan.charting) {
    const double typing_s =
        std::min<double>(stage_->activities[routines.typing].most_s, (plan.leave_s - plan.enter_s) / 3);
    steps.emplace_back(Fill{routines.talk, std::nullopt, plan.leave_s - typing_s});
    steps.emplace_back(walk_to(*plan.charting));
    steps.emplace_back(Fill{routines.typing, plan.charting, plan.leave_s + kDoorStepS});
  } else if (!plan.zone) {
    steps.emplace_back(Fill{routines.notes, std::nullopt, plan.leave_s});
  } else {
    const bool at_computer = plan.care == routines.typing;
    steps.emplace_back(at_computer
                           ? Fill{routines.typing, plan.spot, plan.leave_s}
                           : Fill{plan.spot ? routines.talk : routines.look_in, std::nullopt, plan.leave_s});
  }
}

void Itineraries::go_out(const VisitPlan& plan, Steps& steps) {
  const Threshold& threshold = site_->threshold(plan.room);
  const bool cleans_inside = plan.exit.how == Cleaning::RubInside || plan.exit.how == Cleaning::Wash;
  if (cleans_inside) {
    const float to_door_s =
        site_->walk_s(site_->position(plan.exit.spot), threshold.door.span.middle(), 1.4f);
    const float cleaning_s = plan.exit.how == Cleaning::Wash
                                 ? stage_->scenario.wash_s
                                 : stage_->activities[stage_->routines.dispense].least_s;
    Walk walk = walk_to(plan.exit.spot);
    walk.due_s = plan.exit_s - to_door_s - cleaning_s;
    steps.emplace_back(walk);
    clean_hands(plan.exit, steps);
    steps.emplace_back(Turn{heading_of(threshold.inside.position - site_->position(plan.exit.spot))});
    steps.emplace_back(Fill{.until_s = plan.exit_s - to_door_s});
  }

  const std::optional<SpotId> aside =
      plan.exit.how != Cleaning::RubInside && plan.exit.how != Cleaning::RubOutside
          ? std::nullopt
          : bookings_->book_any(site_->spots(plan.room, "wait"), plan.exit_s,
                                plan.exit_s + stage_->scenario.rub_s);
  if (plan.exit.how == Cleaning::RubOutside) {
    steps.emplace_back(through_door(plan, stage_->ward.spots[plan.exit.spot].placement, false));
    clean_hands(plan.exit, steps);
    if (aside) steps.emplace_back(walk_to(*aside));
  } else {
    const bool has_rub_left = plan.exit_s - plan.leave_s < stage_->scenario.rub_s;
    steps.emplace_back(through_door(
        plan, aside && has_rub_left ? stage_->ward.spots[*aside].placement : threshold.outside, false));
  }
  if (!threshold.chart) return;
  steps.emplace_back(FinishHands{});
  steps.emplace_back(walk_to(*threshold.chart));
  steps.emplace_back(Perform{stage_->routines.chart, threshold.chart});
}

void Itineraries::clean_hands(const HygienePlan& hygiene, Steps& steps) const {
  const Routines& routines = stage_->routines;
  if (hygiene.how == Cleaning::Wash) {
    steps.emplace_back(Perform{routines.wash, hygiene.spot, stage_->scenario.wash_s});
  } else {
    steps.emplace_back(Perform{routines.dispense, hygiene.spot});
    steps.emplace_back(
        Perform{.activity = routines.rub, .duration_s = stage_->scenario.rub_s, .on_the_move = true});
  }
}

Walk Itineraries::walk_to(SpotId spot) const {
  return {stage_->ward.spots[spot].placement, true, kRoomPaceMps};
}

Walk Itineraries::through_door(const VisitPlan& plan, const Placement& to, bool entering) const {
  const float beyond_m = site_->distance_m(site_->threshold(plan.room).door.span.middle(), to.position);
  return {.to = to,
          .pace_mps = kRoomPaceMps,
          .door = DoorPass{entering, entering ? plan.enter_s : plan.exit_s, beyond_m}};
}

const Placement& Itineraries::nearest_exit(Vec2 from) const {
  return *std::ranges::min_element(
      site_->exits(), {}, [&](const Placement& exit) { return site_->distance_m(from, exit.position); });
}

}  // namespace wardsim
