#include "sim/drill/staying.h"

#include <algorithm>

#include "sim/drill/footing.h"
#include "sim/drill/wheeling.h"

namespace wardsim::evacuation {
namespace {

constexpr float kElbowRoomM = 0.7f;
constexpr float kStrollM = 9;

std::vector<CellIndex> places_in(const DrillStage& stage, const std::vector<RoomId>& rooms) {
  std::vector<CellIndex> places;
  for (const RoomId room : rooms.empty() ? stage.ward().rooms.ids() : rooms)
    places.insert(places.end(), stage.standing_room[room].begin(), stage.standing_room[room].end());
  return places;
}

Placement random_start(const Premises& premises, Evacuee& person) {
  constexpr float kScatterM = 0.12f;
  Random& random = person.random;
  // Rooms that others have filled overflow into the rest of the ward.
  for (const std::vector<RoomId>& rooms : {person.who->rooms, {}})
    for (std::vector<CellIndex> places = places_in(premises.stage, rooms); !places.empty();
         places.pop_back()) {
      std::swap(places[random.below(places.size())], places.back());
      const Vec2 place = premises.stage.grid.middle(places.back()) +
                         Vec2{random.between(-kScatterM, kScatterM), random.between(-kScatterM, kScatterM)};
      if (premises.crowd.is_vacant(place)) return {place, random.between(-kPi, kPi)};
    }
  return premises.stage.ward().entrance;
}

Evacuee evacuee_of(const Participant& who, AgentId id, std::uint64_t seed) {
  constexpr float kOnDutyNerve = 0.001f;
  Evacuee person{id, &who, Random(seed, "evacuee", id.index())};
  person.calm_mps = who.speed_mps.value_or(person.random.between(1.05f, 1.4f));
  const float nerve = person.random.between(0.25f, 0.55f);
  person.nerve = who.fetches ? kOnDutyNerve : who.leads ? nerve / 2 : nerve;
  person.until = to_ticks(person.random.between(0, 20));
  return person;
}

/// People who talk turn to whoever is nearest.
void face_company(Premises& premises, const Evacuee& person) {
  const auto distance_m = [&](const Evacuee& other) {
    return other.id == person.id ? walking::kNoRouteM : glm::distance(other.position(), person.position());
  };
  const Evacuee& nearest = *std::ranges::min_element(premises.people, {}, distance_m);
  if (distance_m(nearest) < 3)
    premises.crowd.turn_to(*person.walker, heading_of(nearest.position() - person.position()));
}

void stroll(Premises& premises, Evacuee& person) {
  constexpr int kTries = 30;
  const std::vector<CellIndex> places = places_in(premises.stage, person.who->rooms);
  for (int i = 0; i < kTries && person.cell && !places.empty(); ++i) {
    const CellIndex cell = places[person.random.below(places.size())];
    const Vec2 place = premises.stage.grid.middle(cell);
    if (glm::distance(place, person.position()) > kStrollM || !premises.barriers.joins(*person.cell, cell) ||
        premises.stage.grid.has(cell, CellTag::Risky) || is_claimed(premises, person, place))
      continue;
    set_off_for(premises, person, cell);
    person.until = premises.now + to_ticks(kLongestWalkS);
    return;
  }
  person.until = premises.now + to_ticks(5);
}

}  // namespace

void gather_people(Premises& premises, std::uint64_t seed) {
  const DrillStage& stage = premises.stage;
  for (const Participant& who : stage.drill.people)
    premises.people.add(evacuee_of(who, AgentId(premises.people.size()), seed));
  const auto stand = [&](Evacuee& person, const Placement& start) {
    person.placement = start;
    person.walker = premises.crowd.add(start);
  };
  for (Evacuee& person : premises.people)
    if (person.who->dependence) admit(premises, person);
  for (Evacuee& person : premises.people)
    if (person.who->start) stand(person, *person.who->start);
  for (const bool anywhere : {false, true})
    for (Evacuee& person : premises.people)
      if (!person.walker && !person.who->dependence && person.who->rooms.empty() == anywhere)
        stand(person, random_start(premises, person));
  for (const Evacuee& person : premises.people)
    if (person.who->occupation == Occupation::Talk && !person.who->start) face_company(premises, person);
}

bool is_claimed(const Premises& premises, const Evacuee& person, Vec2 place) {
  return std::ranges::any_of(premises.people, [&](const Evacuee& other) {
    if (other.id == person.id) return false;
    if (other.walker) return glm::distance(other.destination(), place) < kElbowRoomM;
    return other.haul && other.haul->has_left && other.intent == Intent::Trapped &&
           gap_m(other.haul->last_hull(), Circle{place, kBodyRadiusM}) < 0;
  });
}

void carry_on(Premises& premises, Evacuee& person) {
  if (person.who->occupation != Occupation::Wander) return;
  const bool is_due = premises.now >= person.until;
  if (person.way.corners.empty()) {
    if (is_due) stroll(premises, person);
  } else if (is_due || has_arrived(premises, person) ||
             person.grounds.barriers != premises.barriers.version()) {
    stand_still(premises, person);
    person.until = premises.now + to_ticks(person.random.between(6, 30));
  }
}

}  // namespace wardsim::evacuation
