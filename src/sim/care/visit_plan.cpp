#include "sim/care/visit_plan.h"

#include <algorithm>

#include "base/random.h"
#include "sim/care/corridor_time.h"

namespace wardsim {
namespace {

/// The pace that a short stay may ask for.
constexpr float kBriskMps = 1.6f;
constexpr float kLeastChartingStayS = 30;

/// One way to clean the hands, and how much of the stay it takes up, walking included.
struct Way {
  HygienePlan plan;
  float takes_s = 0;
};

struct Option {
  ActivityId activity;
  SpotId spot;
  float weight = 0;
};

/// The care is chosen to fit a worker who cleans their hands both times. Only then does it matter whether
/// this one does, so the length of a stay gives nothing away.
class VisitPlanner {
 public:
  VisitPlanner(const Stage& stage, const Site& site, std::size_t index, const CorridorTime& corridor,
               std::uint64_t seed, Bookings& bookings)
      : stage_(&stage),
        site_(&site),
        bookings_(&bookings),
        corridor_(corridor),
        random_(seed, "visit", index),
        plan_{.visit = index,
              .room = stage.room_of[stage.log.visits[index].room],
              .opens = corridor.opens,
              .enter_s = stage.log.visits[index].enter_s,
              .exit_s = stage.log.visits[index].exit_s},
        threshold_(&site.threshold(plan_.room)),
        stay_s_(static_cast<float>(plan_.exit_s - plan_.enter_s)),
        chart_s_(stage.activities[stage.routines.chart].least_s),
        dispense_s_(stage.activities[stage.routines.dispense].least_s),
        rub_s_(stage.scenario.rub_s) {}

  VisitPlan plan() {
    const bool cleans_in = random_.chance(stage_->scenario.entry_compliance);
    const bool cleans_out = random_.chance(stage_->scenario.exit_compliance);
    choose_place();
    const Vec2 place = plan_.place.position;
    float spare_s = stay_s_ - (plan_.care ? stage_->activities[*plan_.care].least_s : 0);
    Way entry{{}, from_door_s(place)};
    Way exit = entry;
    if (threshold_->chart) choose_ways(cleans_in, cleans_out, spare_s, entry, exit);
    spare_s -= entry.takes_s + exit.takes_s;

    plan_.entry = entry.plan;
    plan_.exit = exit.plan;
    plan_.call_s = plan_.enter_s - lead_s(entry, spare_s);
    // With time in hand, nobody hurries out.
    const float unhurried_s = (from_door_s(place) - kSettleS) * (kBriskMps / kRoomPaceMps - 1);
    plan_.leave_s = plan_.exit_s - exit.takes_s - std::clamp(spare_s / 2, 0.f, unhurried_s);
    if (spare_s > kLeastChartingStayS) choose_charting();
    return plan_;
  }

 private:
  float brisk_s(Vec2 from, Vec2 to) const { return site_->walk_s(from, to, kBriskMps); }
  float from_door_s(Vec2 to) const { return brisk_s(threshold_->door.span.middle(), to); }

  /// In order of preference.
  std::vector<Way> rubs_in(Vec2 place) const {
    const SpotId inner = *threshold_->inner_dispenser;
    std::vector<Way> ways{
        {{Cleaning::RubInside, inner},
         kDoorStepS + dispense_s_ + std::max(rub_s_, brisk_s(site_->position(inner), place))}};
    const float before_door_s = corridor_.lead_s - chart_s_ - dispense_s_;
    if (before_door_s >= kDoorStepS)
      ways.push_back({{Cleaning::RubOutside, *threshold_->outer_dispenser},
                      std::max(from_door_s(place), rub_s_ - before_door_s)});
    return ways;
  }

  std::vector<Way> rubs_out(Vec2 place) const {
    const SpotId inner = *threshold_->inner_dispenser;
    const float before_door_s = std::max(kDoorStepS, rub_s_ + chart_s_ + kDoorStepS - corridor_.tail_s);
    std::vector<Way> ways{
        {{Cleaning::RubInside, inner}, brisk_s(place, site_->position(inner)) + dispense_s_ + before_door_s}};
    if (corridor_.tail_s >= kDoorStepS + dispense_s_ + rub_s_ + chart_s_)
      ways.push_back({{Cleaning::RubOutside, *threshold_->outer_dispenser}, from_door_s(place)});
    return ways;
  }

  static float least_s(const std::vector<Way>& ways) {
    return std::ranges::min(ways, {}, &Way::takes_s).takes_s;
  }

  bool is_free(SpotId spot) const { return bookings_->is_free(spot, plan_.enter_s, plan_.exit_s); }

  std::vector<Option> options(bool with_entry_rub) const {
    std::vector<Option> found;
    for (const CareShare& share : stage_->scenario.care) {
      const ActivityId id = *find_activity(stage_->activities, share.activity);
      const Activity& activity = stage_->activities[id];
      if (!with_entry_rub && activity.touches_patient()) continue;
      std::vector<SpotId> spots = site_->spots(plan_.room, activity.stance);
      std::erase_if(spots, [&](SpotId spot) {
        const Vec2 place = site_->position(spot);
        const float in_s = with_entry_rub ? least_s(rubs_in(place)) : from_door_s(place);
        return stage_->ward.spots[spot].room != plan_.room || !is_free(spot) ||
               in_s + activity.least_s + least_s(rubs_out(place)) > stay_s_;
      });
      for (const SpotId spot : spots) found.push_back({id, spot, share.weight / spots.size()});
    }
    return found;
  }

  const Option& draw(const std::vector<Option>& options) {
    float total = 0;
    for (const Option& option : options) total += option.weight;
    float mark = random_.between(0, total);
    for (const Option& option : options) {
      mark -= option.weight;
      if (mark < 0) return option;
    }
    return options.front();
  }

  void choose_place() {
    const Room& room = stage_->ward.rooms[plan_.room];
    plan_.place = threshold_->inside;
    std::vector<Option> fitting;
    if (room.use == RoomUse::Patient) {
      plan_.zone = room.zones.front();
      fitting = options(true);
      // No moment comes before touching the surroundings, so there a rub that cannot fit is not a miss.
      if (fitting.empty()) fitting = options(false);
    }
    if (fitting.empty()) {
      choose_standing_room();
    } else {
      const Option& option = draw(fitting);
      plan_.care = option.activity;
      take(option.spot);
    }
  }

  void choose_standing_room() {
    for (const std::string_view stance : {"visit", "rest"})
      for (const SpotId spot : site_->spots(plan_.room, stance))
        if (!plan_.spot && is_free(spot) && 2 * from_door_s(site_->position(spot)) + rub_s_ < stay_s_)
          take(spot);
  }

  void take(SpotId id) {
    const Spot& spot = stage_->ward.spots[id];
    bookings_->book(id, plan_.enter_s, plan_.exit_s);
    plan_.spot = id;
    plan_.place = spot.placement;
    if (spot.fixture && stage_->ward.fixtures[*spot.fixture].zone)
      plan_.zone = stage_->ward.fixtures[*spot.fixture].zone;
  }

  /// Leaves a way as it is if the worker does not clean, or if nothing fits in `budget_s`.
  void choose_ways(bool cleans_in, bool cleans_out, float budget_s, Way& entry, Way& exit) {
    const Vec2 place = plan_.place.position;
    std::vector<Way> ways_in = rubs_in(place);
    std::vector<Way> ways_out = rubs_out(place);
    if (random_.chance(0.6)) std::ranges::reverse(ways_in);
    if (random_.chance(0.2)) std::ranges::reverse(ways_out);
    offer_wash(ways_in, plan_.enter_s);
    offer_wash(ways_out, plan_.exit_s - stage_->scenario.wash_s);

    // Even the shortest look-in has time for rubs in the corridor.
    budget_s = std::max(budget_s, entry.takes_s + exit.takes_s);
    const float kept_s = cleans_out ? least_s(ways_out) : exit.takes_s;
    if (cleans_in) choose_way(ways_in, budget_s - kept_s, plan_.enter_s, entry);
    if (cleans_out)
      choose_way(ways_out, budget_s - entry.takes_s, plan_.exit_s - stage_->scenario.wash_s, exit);
  }

  void offer_wash(std::vector<Way>& ways, double from_s) {
    const float wash_s = stage_->scenario.wash_s;
    if (!random_.chance(stage_->scenario.wash_share)) return;
    for (const SpotId sink : site_->spots(plan_.room, "sink")) {
      const Vec2 at = site_->position(sink);
      if (bookings_->is_free(sink, from_s - 2 * kDoorStepS, from_s + wash_s + 2 * kDoorStepS))
        ways.insert(ways.begin(),
                    {{Cleaning::Wash, sink}, from_door_s(at) + wash_s + brisk_s(at, plan_.place.position)});
    }
  }

  void choose_way(const std::vector<Way>& ways, float budget_s, double from_s, Way& chosen) {
    constexpr float kRoundingS = 0.01f;
    const auto way =
        std::ranges::find_if(ways, [&](const Way& w) { return w.takes_s <= budget_s + kRoundingS; });
    if (way == ways.end()) return;
    chosen = *way;
    const double to_s = from_s + stage_->scenario.wash_s;
    if (way->plan.how == Cleaning::Wash && bookings_->is_free(way->plan.spot, from_s, to_s))
      bookings_->book(way->plan.spot, from_s, to_s);
  }

  /// As much of the rub as `spare_s` allows is moved from the corridor into the room.
  float lead_s(const Way& entry, float& spare_s) const {
    const float touch_s = plan_.opens && threshold_->chart ? chart_s_ : 0;
    if (entry.plan.how != Cleaning::RubOutside) return touch_s + kDoorStepS;
    const float outside_s = std::max(rub_s_ - entry.takes_s, kDoorStepS);
    const float moved_s = std::clamp(spare_s, 0.f, outside_s - kDoorStepS);
    spare_s -= moved_s;
    return touch_s + dispense_s_ + outside_s - moved_s;
  }

  /// Only where it adds no moment: on this patient's own computer, and not after a risk of body fluid.
  void choose_charting() {
    if (!plan_.care || !random_.chance(0.6)) return;
    const Activity& care = stage_->activities[*plan_.care];
    if (care.involves(Handling::Fluid) || care.involves(Handling::AsepticFluid)) return;
    std::vector<SpotId> computers =
        site_->spots(plan_.room, stage_->activities[stage_->routines.typing].stance);
    std::erase_if(computers, [&](SpotId spot) {
      const std::optional<FixtureId> fixture = stage_->ward.spots[spot].fixture;
      return !fixture || stage_->ward.fixtures[*fixture].zone != plan_.zone ||
             !stage_->is_in_zone(stage_->ward.fixtures[*fixture]);
    });
    plan_.charting = bookings_->book_any(computers, plan_.enter_s, plan_.exit_s);
  }

  const Stage* stage_;
  const Site* site_;
  Bookings* bookings_;
  CorridorTime corridor_;
  Random random_;
  VisitPlan plan_;
  const Threshold* threshold_;
  float stay_s_;
  float chart_s_;
  float dispense_s_;
  float rub_s_;
};

}  // namespace

std::vector<VisitPlan> plan_visits(const Stage& stage, const Site& site, std::span<const std::size_t> visits,
                                   std::uint64_t seed, Bookings& bookings) {
  const std::vector<CorridorTime> corridor = share_corridor_time(stage, site, visits);
  std::vector<VisitPlan> plans;
  plans.reserve(visits.size());
  for (std::size_t i = 0; i < visits.size(); ++i)
    plans.push_back(VisitPlanner(stage, site, visits[i], corridor[i], seed, bookings).plan());
  return plans;
}

}  // namespace wardsim
