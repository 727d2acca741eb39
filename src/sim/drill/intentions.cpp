#include "sim/drill/intentions.h"

#include <algorithm>
#include <cmath>

#include "sim/drill/awareness.h"
#include "sim/drill/fetching.h"
#include "sim/drill/footing.h"
#include "sim/drill/leaving.h"
#include "sim/drill/shelter.h"
#include "sim/drill/staying.h"
#include "sim/drill/wheeling.h"

namespace wardsim::evacuation {
namespace {

/// Log-normal, and shorter for those who are trained to it.
double reaction_s(Evacuee& person) {
  const double median_s = person.who->leads || person.who->fetches ? 1.5 : 4;
  return person.who->delay_s.value_or(median_s * std::exp(std::clamp(person.random.normal(0, 0.4), -1., 1.)));
}

void keep_figures(Premises& premises, Evacuee& person) {
  const CellIndex cell = premises.stage.grid.at(person.position());
  if (premises.spread.levels()[cell] > kHarmfulLevel) person.escape.exposed_s += kThoughtS;
  constexpr Tick kGettingGoing = kTicksPerSecond;
  const bool is_held = person.walker
                           ? person.is_on_the_way_out() && premises.now > person.since + kGettingGoing &&
                                 glm::length(premises.crowd.velocity(*person.walker)) < pace_mps(person) / 3
                           : person.intent == Intent::Wheeled && person.haul->blocked_for > 0;
  if (!is_held) return;
  person.escape.held_s += kThoughtS;
  premises.held_s[cell] += kThoughtS;
}

void decide(Premises& premises, Evacuee& person) {
  if (!person.aware) {
    give_up_patient(premises, person);
    person.leader.reset();
    stand_still(premises, person);
    person.intend(Intent::Routine, premises.now, person.random.between(2, 10));
  } else if (!(person.who->fetches && fetch(premises, person)) && !leave(premises, person)) {
    give_up_patient(premises, person);
    take_shelter(premises, person);
  }
}

/// Does what the intent calls for. False if it has run its course.
bool go_on(Premises& premises, Evacuee& person) {
  if (person.intent == Intent::MakingWay) return keep_making_way(premises, person);
  if (person.intent == Intent::Routine && person.aware) {
    stand_still(premises, person);
    person.intend(Intent::Reacting, premises.now, reaction_s(person));
  }
  switch (person.intent) {
    case Intent::Routine:
      carry_on(premises, person);
      return true;
    case Intent::Reacting:
    case Intent::Hesitating:
      return person.aware && premises.now < person.until;
    case Intent::Fetching:
    case Intent::Preparing:
      return person.aware && (person.who->dependence || keep_fetching(premises, person));
    case Intent::Trapped:
      return person.aware && keep_sheltering(premises, person);
    default:
      return person.aware && keep_leaving(premises, person);
  }
}

/// For a patient who is in a bed or chair, and whom nobody is attending to yet.
void wait(const Premises& premises, Evacuee& patient) {
  if (patient.intent == Intent::Preparing || (patient.haul && patient.haul->has_left)) return;
  patient.intent = !patient.aware                  ? Intent::Routine
                   : is_cut_off(premises, patient) ? Intent::Trapped
                                                   : Intent::Awaiting;
}

}  // namespace

void think(Premises& premises, Evacuee& person) {
  if (person.intent == Intent::Out) {
    if (premises.now >= person.until && go_back_in(premises, person)) decide(premises, person);
    return;
  }
  perceive(premises, person);
  keep_figures(premises, person);
  if (person.walker) {
    person.cell = premises.barriers.foothold(person.position());
    if (!go_on(premises, person)) decide(premises, person);
  } else if (person.who->dependence) {
    wait(premises, person);
  }
}

bool is_settled(const Premises& premises, const Evacuee& person) {
  if (person.intent == Intent::Out) return !way_back_in(premises, person);
  if (person.intent == Intent::Trapped && person.walker)
    return person.way.corners.empty() && person.grounds.barriers == premises.barriers.version();
  if (person.haul && person.haul->is_rolling()) return false;
  // A patient who waits keeps the drill going only through the staff who can come.
  return person.intent == Intent::Trapped || (person.who->dependence && !person.is_up && !person.fetcher);
}

bool is_trapped(const Premises& premises, const Evacuee& person) {
  if (person.intent == Intent::Out || person.intent == Intent::Wheeled) return false;
  if (person.walker) return exits_in_reach(premises, premises.barriers.foothold(person.position())).empty();
  return person.intent == Intent::Trapped || (person.who->dependence && is_cut_off(premises, person));
}

}  // namespace wardsim::evacuation
