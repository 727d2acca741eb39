#include "sim/drill/awareness.h"

#include <algorithm>
#include <cmath>

namespace wardsim::evacuation {
namespace {

// The level that each cause gives.
constexpr float kAlarmAtHand = 0.6f;
constexpr float kEachOtherAlarm = 0.05f;
constexpr float kAllOtherAlarms = 0.25f;
constexpr float kFullHazard = 3;
constexpr float kSourceInSight = 0.8f;
constexpr float kSeesSourceM = 8;

constexpr float kRisePerS = 0.15f;
constexpr float kFallPerS = 0.05f;

constexpr float kMeetingM = 3;
constexpr float kLeaderCallsM = 7;
constexpr double kTellsPerS = 1;
constexpr float kShareTold = 0.8f;

float level_from_alarms(const Premises& premises, Vec2 place) {
  const std::vector<SensorId>& sounding = premises.alarms.sounding();
  if (sounding.empty()) return 0;
  const Drill& drill = premises.stage.drill;
  const auto distance_m = [&](SensorId sensor) {
    return glm::distance(drill.sensors[sensor].position, place);
  };
  const float nearest_m = distance_m(std::ranges::min(sounding, {}, distance_m));
  return kAlarmAtHand * std::exp(-nearest_m / drill.behaviour.earshot_m) +
         std::min(kEachOtherAlarm * (sounding.size() - 1), kAllOtherAlarms) +
         static_cast<float>(premises.now_s() - *premises.alarms.since_s()) / drill.behaviour.dawning_s;
}

float level_from_hazards(const Premises& premises, const Evacuee& person) {
  const std::span<const float> levels = premises.spread.levels();
  const CellGrid& grid = premises.stage.grid;
  const bool sees_source = std::ranges::any_of(premises.spread.sources(), [&](Vec2 source) {
    return levels[grid.at(source)] > 0.1f && can_see(premises, person.position(), source, kSeesSourceM);
  });
  return std::max(kFullHazard * levels[grid.at(person.position())], sees_source ? kSourceInSight : 0);
}

void listen(const Premises& premises, Evacuee& person) {
  for (const Evacuee& other : premises.people) {
    const bool tells = other.is_on_the_way_out() || other.intent == Intent::Fetching;
    if (!tells ||
        !can_see(premises, person.position(), other.position(), other.who->leads ? kLeaderCallsM : kMeetingM))
      continue;
    if (other.who->leads || person.random.chance(kTellsPerS * kThoughtS)) {
      tell(premises, person, kShareTold * other.emergency);
      return;
    }
  }
}

}  // namespace

bool can_see(const Premises& premises, Vec2 from, Vec2 to, float reach_m) {
  const Segment line{from, to};
  if (line.length() > reach_m) return false;
  // People see over furniture, so it is the air that must be unbroken.
  const CellGrid& grid = premises.stage.grid;
  const int steps = static_cast<int>(2 * line.length() / kCellM);
  for (int step = 2; step < steps - 1; ++step) {
    const CellIndex cell = grid.at(from + (to - from) * (static_cast<float>(step) / steps));
    if (!grid.has(cell, CellTag::Air) || premises.barriers.is_door(cell)) return false;
  }
  return true;
}

void tell(const Premises& premises, Evacuee& person, float level) {
  person.told = std::max({person.told, level, person.nerve});
  person.emergency = std::max(person.emergency, person.told);
  person.aware = true;
  person.escape.aware_s = person.escape.aware_s.value_or(premises.now_s());
}

void perceive(const Premises& premises, Evacuee& person) {
  // An alarm that stops with nothing wrong is the all-clear.
  const bool is_quiet = premises.alarms.sounding().empty() && premises.spread.sources().empty();
  if (is_quiet) {
    person.told = 0;
    person.aware = false;
  }
  const float level = std::max(
      level_from_alarms(premises, person.position()) + level_from_hazards(premises, person), person.told);
  person.emergency +=
      std::clamp(std::min(level, 1.f) - person.emergency, -kFallPerS * kThoughtS, kRisePerS * kThoughtS);
  if (person.aware || is_quiet) return;
  if (person.emergency >= person.nerve)
    tell(premises, person, person.nerve);
  else
    listen(premises, person);
}

}  // namespace wardsim::evacuation
