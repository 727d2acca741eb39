#include "sim/care/conduct.h"

#include <algorithm>

#include "sim/care/care_choice.h"

namespace wardsim {
namespace {

float ungowning_s(const StayClock& clock, const VisitPlan& plan) {
  if (!plan.gowned) return 0;
  return clock.least_s(clock.stage.routines.gown_off) + kDoorStepS + clock.preparation_s({.doffs = true});
}

class ConductPlanner {
 public:
  ConductPlanner(const StayClock& clock, const VisitPlan& plan, Random& random, Bookings& bookings)
      : clock_(&clock),
        scenario_(&clock.stage.scenario),
        plan_(&plan),
        random_(&random),
        bookings_(&bookings),
        first_(plan.place.position),
        last_(plan.tasks.empty() ? first_ : clock.site.position(plan.tasks.back().spot)),
        entry_{{}, clock.from_door_s(first_)},
        exit_{{}, clock.from_door_s(last_)},
        spare_s_(clock.stay_s() - entry_.takes_s - exit_.takes_s - clock.tasks_s(plan.tasks) -
                 (plan.gowned ? clock.gown_s(first_) : 0)) {}

  Conduct plan(const std::vector<bool>& cleans) {
    plan_gloves(cleans);
    if (plan_->uses_chart) plan_cleaning(cleans.front(), cleans.back());
    if (plan_->uses_chart && !cleans.front() && random_->chance(scenario_->slip_share)) plan_slip();
    conduct_.entry = entry_.plan;
    conduct_.exit = exit_.plan;
    conduct_.call_s = plan_->appointment.enter_s - lead_s();
    // With time in hand, nobody hurries out.
    const float unhurried_s = (clock_->from_door_s(last_) - kSettleS) * (kBriskMps / kRoomPaceMps - 1);
    conduct_.leave_s = plan_->appointment.exit_s - exit_.takes_s - ungowning_s(*clock_, *plan_) -
                       std::min(std::max(spare_s_ / 2, 0.f), unhurried_s);
    return conduct_;
  }

 private:
  /// Someone who skips a rub may well keep their gloves on, even from one patient to the next.
  void plan_gloves(const std::vector<bool>& cleans) {
    bool gloved = false;
    for (std::size_t i = 0; i < plan_->tasks.size(); ++i) {
      const bool needs = plan_->gowned || clock_->stage.activities[plan_->tasks[i].activity].gloved;
      const bool rubs = i > 0 && cleans[i];
      const bool keeps =
          gloved && !rubs && (plan_->gowned || random_->chance(std::min(1.5 * scenario_->slip_share, 1.0)));
      conduct_.preparations.push_back({gloved && !keeps, rubs, needs && !keeps});
      gloved = needs || keeps;
      spare_s_ -= clock_->preparation_s(conduct_.preparations.back());
    }
    conduct_.ends_gloved = gloved;
    spare_s_ -= clock_->preparation_s({.doffs = gloved});
  }

  void plan_cleaning(bool cleans_in, bool cleans_out) {
    std::vector<Way> ways_in = clock_->rubs_in(first_);
    std::vector<Way> ways_out = clock_->rubs_out(last_);
    if (random_->chance(0.6)) std::ranges::reverse(ways_in);
    if (random_->chance(0.2)) std::ranges::reverse(ways_out);
    const double wash_out_s = plan_->appointment.exit_s - scenario_->wash_s;
    offer_wash(ways_in, first_, plan_->appointment.enter_s);
    offer_wash(ways_out, last_, wash_out_s);

    // Even the shortest look-in has time for rubs in the corridor.
    spare_s_ = std::max(spare_s_, 0.f);
    const float kept_s = cleans_out ? quickest_s(ways_out) - exit_.takes_s : 0;
    if (cleans_in) take_way(ways_in, spare_s_ - kept_s, plan_->appointment.enter_s, entry_);
    if (cleans_out) take_way(ways_out, spare_s_, wash_out_s, exit_);
  }

  void offer_wash(std::vector<Way>& ways, Vec2 place, double from_s) {
    if (!random_->chance(scenario_->wash_share)) return;
    for (const SpotId sink : clock_->site.spots(plan_->appointment.room, "sink")) {
      const Vec2 at = clock_->site.position(sink);
      if (bookings_->is_free(sink, from_s - 2 * kDoorStepS, from_s + scenario_->wash_s + 2 * kDoorStepS))
        ways.insert(ways.begin(), {{Cleaning::Wash, sink},
                                   clock_->from_door_s(at) + scenario_->wash_s + clock_->brisk_s(at, place)});
    }
  }

  /// The first that adds no more than `budget_s`. Care that was ordered gets its rub even if that makes it
  /// late.
  bool take_way(const std::vector<Way>& ways, float budget_s, double from_s, Way& chosen) {
    constexpr float kRoundingS = 0.01f;
    auto way = std::ranges::find_if(
        ways, [&](const Way& w) { return w.takes_s - chosen.takes_s <= budget_s + kRoundingS; });
    if (way == ways.end() && plan_->appointment.orders.empty()) return false;
    if (way == ways.end()) way = std::ranges::min_element(ways, {}, &Way::takes_s);
    spare_s_ -= way->takes_s - chosen.takes_s;
    chosen = *way;
    if (way->plan.how == Cleaning::Wash)
      bookings_->book_any({way->plan.spot}, from_s, from_s + scenario_->wash_s);
    return true;
  }

  /// A miss that looks like compliance. Each kind is tried, from a random one on, until one fits.
  void plan_slip() {
    if (scenario_->rules != Rules::Who || plan_->tasks.empty() || plan_->gowned ||
        !clock_->stage.activities[plan_->tasks.front().activity].touches_patient())
      return;
    constexpr std::size_t kKinds = 4;
    const std::size_t first = random_->below(kKinds);
    for (std::size_t i = 0; i < kKinds; ++i) {
      const auto slip = static_cast<Slip>((first + i) % kKinds);
      if (slip == Slip::None ? wear_gloves_instead() : spoil_rub(slip)) return;
    }
  }

  bool wear_gloves_instead() {
    if (conduct_.preparations.front().dons) return true;
    const float takes_s = clock_->preparation_s({.doffs = true, .dons = true});
    if (takes_s > spare_s_) return false;
    spare_s_ -= takes_s;
    glove_first_task(conduct_);
    return true;
  }

  /// What the touch that spoils a rub takes; nothing if it cannot be made.
  std::optional<float> spoiling_s(Slip slip) const {
    const Stage& stage = clock_->stage;
    if (slip == Slip::Phone) return clock_->least_s(stage.routines.phone);
    const std::optional<SpotId> curtain = nearest_curtain(clock_->site, *plan_);
    if (!curtain || touch_kind_of(stage, Handling::Object, curtain) != TouchKind::Area) return std::nullopt;
    return clock_->least_s(stage.routines.curtain) +
           2 * clock_->brisk_s(clock_->site.position(*curtain), first_);
  }

  bool spoil_rub(Slip slip) {
    const Stage& stage = clock_->stage;
    if (slip == Slip::TooEarly) {
      if (!plan_->corridor.opens ||
          clock_->corridor.lead_s < early_rub_s() + clock_->least_s(stage.routines.chart) + kDoorStepS)
        return false;
    } else {
      const std::optional<float> takes_s = spoiling_s(slip);
      const std::vector<Way> ways = clock_->rubs_in(first_);
      if (!takes_s || quickest_s(ways) - entry_.takes_s + *takes_s > spare_s_) return false;
      spare_s_ -= *takes_s;
      take_way(ways, spare_s_, 0, entry_);
    }
    conduct_.slip = slip;
    return true;
  }

  float early_rub_s() const { return clock_->least_s(clock_->stage.routines.dispense) + scenario_->rub_s; }

  /// As much of the rub as there is time for is moved from the corridor into the room.
  float lead_s() {
    const Routines& routines = clock_->stage.routines;
    const float touch_s = (plan_->corridor.opens && plan_->uses_chart ? clock_->least_s(routines.chart) : 0) +
                          (conduct_.slip == Slip::TooEarly ? early_rub_s() : 0);
    if (entry_.plan.how != Cleaning::RubOutside) return touch_s + kDoorStepS;
    // A gown goes on just inside the door, so the rub must be over by then.
    const float inside_s =
        plan_->gowned ? entry_.takes_s - clock_->from_door_s(first_) + kDoorStepS : entry_.takes_s;
    const float outside_s = std::max(scenario_->rub_s - inside_s, kDoorStepS);
    const float moved_s = std::clamp(spare_s_, 0.f, outside_s - kDoorStepS);
    spare_s_ -= moved_s;
    return touch_s + clock_->least_s(routines.dispense) + outside_s - moved_s;
  }

  const StayClock* clock_;
  const Scenario* scenario_;
  const VisitPlan* plan_;
  Random* random_;
  Bookings* bookings_;
  Vec2 first_;
  Vec2 last_;
  Way entry_;
  Way exit_;
  float spare_s_;
  Conduct conduct_;
};

}  // namespace

std::optional<SpotId> nearest_curtain(const CareSite& site, const VisitPlan& plan) {
  const std::vector<SpotId> curtains = site.spots(plan.appointment.room, "curtain");
  if (curtains.empty()) return std::nullopt;
  return std::ranges::min(
      curtains, {}, [&](SpotId spot) { return glm::distance(site.position(spot), plan.place.position); });
}

void glove_first_task(Conduct& conduct) {
  if (std::exchange(conduct.preparations.front().dons, true)) return;
  (conduct.preparations.size() > 1 ? conduct.preparations[1].doffs : conduct.ends_gloved) = true;
}

void drop_cleaning(const StayClock& clock, const VisitPlan& plan, std::size_t slot, Conduct& conduct) {
  if (slot == 0) {
    conduct.entry = {};
    conduct.slip = Slip::None;
    conduct.call_s = plan.appointment.enter_s - least_corridor_s(clock.stage);
  } else if (slot < plan.tasks.size()) {
    conduct.preparations[slot].rubs = false;
  } else if (conduct.exit.how != Cleaning::None) {
    conduct.exit = {};
    conduct.leave_s = plan.appointment.exit_s -
                      clock.from_door_s(clock.site.position(plan.tasks.back().spot)) -
                      ungowning_s(clock, plan);
  }
}

Conduct plan_conduct(const StayClock& clock, const VisitPlan& plan, const std::vector<bool>& cleans,
                     Random& random, Bookings& bookings) {
  return ConductPlanner(clock, plan, random, bookings).plan(cleans);
}

}  // namespace wardsim
