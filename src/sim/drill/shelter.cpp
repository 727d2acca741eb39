#include "sim/drill/shelter.h"

#include <algorithm>
#include <functional>

#include "sim/drill/footing.h"
#include "sim/drill/staying.h"

namespace wardsim::evacuation {
namespace {

/// What a full hazard is worth, against distance from its source.
constexpr float kFullHazardM = 30;
constexpr float kWalkToShelterShare = 0.1f;
constexpr float kWorseShelter = 0.2f;

/// The hazards' sources; failing those, the alarms.
std::vector<Vec2> threats(const Premises& premises) {
  std::vector<Vec2> places = premises.spread.sources();
  if (!places.empty()) return places;
  for (const SensorId sensor : premises.alarms.sounding())
    places.push_back(premises.stage.drill.sensors[sensor].position);
  return places;
}

float safety_from(const Premises& premises, std::span<const Vec2> sources, CellIndex cell) {
  const CellGrid& grid = premises.stage.grid;
  float away_m = kFullHazardM;
  for (const Vec2 source : sources) away_m = std::min(away_m, glm::distance(source, grid.middle(cell)));
  return away_m -
         kFullHazardM * (premises.spread.levels()[cell] + (grid.has(cell, CellTag::Risky) ? 0.5f : 0));
}

float level_at_shelter(const Premises& premises, const Evacuee& person) {
  const Vec2 place = person.haul ? person.haul->last_pose().position : person.destination();
  return premises.spread.levels()[premises.stage.grid.at(place)];
}

}  // namespace

float safety_m(const Premises& premises, Vec2 place) {
  return safety_from(premises, threats(premises), premises.stage.grid.at(place));
}

std::vector<Refuge> refuges(const Premises& premises, const Evacuee& person, std::optional<CellIndex> from) {
  if (!from) return {};
  const std::vector<Vec2> sources = threats(premises);
  std::vector<Refuge> found;
  for (const std::vector<CellIndex>& room : premises.stage.standing_room) {
    std::optional<Refuge> best;
    for (const CellIndex cell : room) {
      if (!premises.barriers.joins(*from, cell)) continue;
      const Vec2 place = premises.stage.grid.middle(cell);
      const Refuge refuge{cell, safety_from(premises, sources, cell) -
                                    kWalkToShelterShare * glm::distance(place, person.position())};
      const auto is_beside = [&](const Segment& door) { return distance_to(door, place) < 1; };
      if ((!best || refuge.safety_m > best->safety_m) && !is_claimed(premises, person, place) &&
          std::ranges::none_of(premises.barriers.spans(), is_beside))
        best = refuge;
    }
    if (best) found.push_back(*best);
  }
  std::ranges::stable_sort(found, std::greater(), &Refuge::safety_m);
  return found;
}

void settle_on_shelter(const Premises& premises, Evacuee& person) {
  person.grounds.shelter = level_at_shelter(premises, person);
}

bool is_shelter_lost(const Premises& premises, const Evacuee& person) {
  return level_at_shelter(premises, person) >= person.grounds.shelter + kWorseShelter;
}

void take_shelter(Premises& premises, Evacuee& person) {
  person.leader.reset();
  if (const std::vector<Refuge> places = refuges(premises, person, person.cell); !places.empty())
    set_off_for(premises, person, places.front().cell);
  else
    stand_still(premises, person);
  person.grounds.barriers = premises.barriers.version();
  settle_on_shelter(premises, person);
  person.intend(Intent::Trapped, premises.now, kLongestWalkS);
}

bool keep_sheltering(Premises& premises, Evacuee& person) {
  if (!person.way.corners.empty() && (has_arrived(premises, person) || premises.now >= person.until))
    stand_still(premises, person);
  return person.grounds.barriers == premises.barriers.version() && !is_shelter_lost(premises, person);
}

}  // namespace wardsim::evacuation
