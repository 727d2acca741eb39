#include "sim/drill/leaving.h"

#include <algorithm>
#include <cmath>

#include "sim/drill/awareness.h"
#include "sim/drill/footing.h"

namespace wardsim::evacuation {
namespace {

/// People a second through each metre of an exit: docs/validation.md has the walking model's.
constexpr float kExitFlow = 1.1f;
/// The share of the walk to an exit in which its queue is taken to shorten.
constexpr float kWalkOffsetsQueue = 0.5f;
/// Another exit must be this much cheaper before someone changes their mind.
constexpr float kLoyaltyM = 4;

constexpr float kGathersM = 6;
constexpr int kMostFollowers = 6;
constexpr float kStragglingM = 4;
constexpr float kWaitingPace = 0.6f;

constexpr float kStressBegins = 0.6f;
/// At the top level, for a panic of 1.
constexpr double kMistakeShare = 0.6;
constexpr double kHesitationsPerS = 0.12;

constexpr float kQueueingS = 3;
constexpr float kWorseHazardM = 15;
constexpr Tick kTicksPerLookAhead = 6 * kTicksPerThought;

/// Staff with a patient, leaders and those who follow them keep their heads.
double stress(const Premises& premises, const Evacuee& person) {
  if (person.who->leads || person.leader || person.who->fetches || person.who->dependence) return 0;
  return premises.stage.drill.behaviour.panic * std::max(person.emergency - kStressBegins, 0.f) /
         (1 - kStressBegins);
}

float walk_m(const Premises& premises, const Evacuee& person, ExitId exit) {
  return person.cell ? premises.stage.exits[exit].walk_m[*person.cell] : walking::kNoRouteM;
}

/// The walk that takes as long as the wait behind those who will be there first.
float queue_m(const Premises& premises, const Evacuee& person, ExitId exit, std::span<const ExitId> exits) {
  const float own_m = walk_m(premises, person, exit);
  const auto is_ahead = [&](const Evacuee& other) {
    if (other.id == person.id || !other.walker || walk_m(premises, other, exit) > own_m) return false;
    if (other.intent != Intent::Reacting) return other.way.exit == exit;
    return std::ranges::min(exits, {}, [&](ExitId it) { return walk_m(premises, other, it); }) == exit;
  };
  const float wait_s = std::ranges::count_if(premises.people, is_ahead) /
                       (kExitFlow * premises.stage.doorway(exit).span.length());
  return std::max(wait_s * pace_mps(person) - kWalkOffsetsQueue * own_m, 0.f);
}

/// How many people are within about half a metre of each cell.
std::vector<std::uint8_t> crowding_round(const Premises& premises, const Evacuee& person) {
  constexpr int kReach = 2;
  const CellGrid& grid = premises.stage.grid;
  std::vector<std::uint8_t> counts(grid.count());
  for (const Evacuee& other : premises.people) {
    if (other.id == person.id || !other.walker || !other.cell) continue;
    for (int row = -kReach; row <= kReach; ++row)
      for (int column = -kReach; column <= kReach; ++column)
        ++counts[*other.cell + row * grid.columns() + column];
  }
  return counts;
}

Way best_way(Premises& premises, const Evacuee& person, std::span<const ExitId> exits) {
  std::vector<ExitOffer> offers;
  for (const ExitId exit : exits) {
    const bool queues = premises.costs.crowding && exits.size() > 1;
    offers.push_back({exit, (queues ? queue_m(premises, person, exit, exits) : 0) +
                                (person.way.exit && person.way.exit != exit ? kLoyaltyM : 0)});
  }
  const auto crowd = premises.costs.crowding ? crowding_round(premises, person) : std::vector<std::uint8_t>();
  return premises.finder.to_exit(
      *person.cell, offers,
      {premises.costs.hazards ? premises.spread.levels() : std::span<const float>(), crowd});
}

void look_for_leader(const Premises& premises, Evacuee& person) {
  if (person.who->leads || person.who->fetches || person.who->exit || person.leader || person.way.exit)
    return;
  for (const Evacuee& other : premises.people)
    if (other.who->leads && other.intent == Intent::Leaving &&
        can_see(premises, person.position(), other.position(), kGathersM) &&
        std::ranges::count(premises.people, std::optional(other.id), &Evacuee::leader) < kMostFollowers) {
      person.leader = other.id;
      return;
    }
}

/// The one that the leader is making for, or has left by.
std::optional<ExitId> led_to(const Premises& premises, const Evacuee& person) {
  if (!person.leader) return std::nullopt;
  const Evacuee& leader = premises.people[*person.leader];
  return leader.intent == Intent::Out ? leader.escape.exit : leader.way.exit;
}

bool has_straggler(const Premises& premises, const Evacuee& leader) {
  const ExitId exit = *leader.way.exit;
  return std::ranges::any_of(premises.people, [&](const Evacuee& other) {
    return other.leader == leader.id && other.intent == Intent::Following && other.way.exit == exit &&
           walk_m(premises, other, exit) > walk_m(premises, leader, exit) + kStragglingM;
  });
}

bool has_grounds(const Premises& premises, const Evacuee& person) {
  const Grounds& grounds = person.grounds;
  if (grounds.barriers != premises.barriers.version()) return false;
  if (grounds.doubt) return premises.now < *grounds.doubt;
  if (const std::optional<ExitId> exit = led_to(premises, person)) return exit == person.way.exit;
  if (premises.costs.crowding && person.escape.held_s > grounds.held_s + kQueueingS) return false;
  const bool looks_ahead =
      premises.costs.hazards && (premises.now - grounds.at) % kTicksPerLookAhead < kTicksPerThought;
  return !looks_ahead || hazard_ahead_m(premises, person) < grounds.hazard_m + kWorseHazardM;
}

}  // namespace

std::vector<ExitId> exits_in_reach(const Premises& premises, std::optional<CellIndex> from) {
  std::vector<ExitId> exits = premises.stage.drill.exits.ids();
  std::erase_if(exits, [&](ExitId exit) { return !from || !premises.barriers.reaches(*from, exit); });
  return exits;
}

bool leave(Premises& premises, Evacuee& person) {
  std::vector<ExitId> exits = exits_in_reach(premises, person.cell);
  if (exits.empty()) return false;
  const auto can_use = [&](std::optional<ExitId> exit) {
    return exit && std::ranges::count(exits, *exit) > 0;
  };
  look_for_leader(premises, person);
  if (!can_use(led_to(premises, person))) person.leader.reset();
  const std::optional<ExitId> given = person.leader ? led_to(premises, person) : person.who->exit;
  if (can_use(given)) exits = {*given};

  // Only a fresh choice can be a bad one.
  const bool is_sure = person.grounds.doubt || can_use(person.way.exit);
  if (exits.size() > 1 && !is_sure && person.random.chance(kMistakeShare * stress(premises, person))) {
    const ExitOffer any{exits[person.random.below(exits.size())]};
    set_off(premises, person, premises.finder.to_exit(*person.cell, {&any, 1}, {}));
    person.grounds.doubt = premises.now + to_ticks(person.random.between(4, 10));
    ++person.escape.mistakes;
  } else {
    set_off(premises, person, best_way(premises, person, exits));
  }
  const Intent intent = person.patient  ? Intent::Escorting
                        : person.leader ? Intent::Following
                                        : Intent::Leaving;
  if (person.intent != intent) person.intend(intent, premises.now);
  return true;
}

bool keep_leaving(Premises& premises, Evacuee& person) {
  constexpr float kAlmostOutM = 3;
  const bool waits = (person.who->leads || person.patient) && has_straggler(premises, person);
  premises.crowd.set_speed(*person.walker, pace_mps(person) * (waits ? kWaitingPace : 1));
  if (walk_m(premises, person, *person.way.exit) > kAlmostOutM &&
      person.random.chance(kHesitationsPerS * kThoughtS * stress(premises, person))) {
    stand_still(premises, person);
    person.intend(Intent::Hesitating, premises.now, person.random.between(1, 3));
    ++person.escape.hesitations;
    return true;
  }
  return has_grounds(premises, person);
}

}  // namespace wardsim::evacuation
