#include "sim/drill/fetching.h"

#include <algorithm>
#include <utility>

#include "sim/drill/awareness.h"
#include "sim/drill/footing.h"
#include "sim/drill/leaving.h"
#include "sim/drill/wheeling.h"

namespace wardsim::evacuation {
namespace {

/// Each step from walking to chair to bed counts as this much further from the danger.
constexpr float kSlowerM = 8;
constexpr float kOutOfDangerM = 30;

const Bedside& bedside_for(const Premises& premises, const Evacuee& patient) {
  return premises.stage.bedsides[patient.id.index()];
}

std::optional<CellIndex> cell_beside(const Premises& premises, const Evacuee& patient) {
  return premises.barriers.foothold(bedside_for(premises, patient).attend.position);
}

bool is_prepared(const Evacuee& patient) { return patient.prepared_s >= patient.who->dependence->prepare_s; }

bool waits_for_help(const Evacuee& person) {
  return person.who->dependence && !person.fetcher && !person.is_up;
}

bool can_fetch(const Premises& premises, const Evacuee& patient, std::optional<CellIndex> from) {
  return from && !is_cut_off(premises, patient) &&
         premises.barriers.joins(*from, *cell_beside(premises, patient));
}

/// Those nearest the danger come first, and of those the quickest to move.
std::optional<AgentId> most_in_need(const Premises& premises, const Evacuee& staff) {
  std::optional<AgentId> best;
  float best_m = walking::kNoRouteM;
  for (const Evacuee& patient : premises.people) {
    if (!waits_for_help(patient) || !can_fetch(premises, patient, staff.cell)) continue;
    float rank_m = kOutOfDangerM;
    for (const Vec2 source : premises.spread.sources())
      rank_m = std::min(rank_m, glm::distance(source, patient.position()));
    rank_m += kSlowerM * static_cast<int>(patient.who->dependence->mobility) +
              0.2f * glm::distance(staff.position(), patient.position());
    if (rank_m >= best_m) continue;
    best = patient.id;
    best_m = rank_m;
  }
  return best;
}

/// The last of a walking patient's preparation is getting out of bed.
void get_up(Premises& premises, Evacuee& patient) {
  const Placement& rise = bedside_for(premises, patient).rise;
  if (patient.is_up || patient.prepared_s + kGettingUpS < patient.who->dependence->prepare_s ||
      !premises.crowd.is_vacant(rise.position))
    return;
  patient.is_up = true;
  patient.placement = rise;
  patient.walker = premises.crowd.add(rise);
  patient.intend(Intent::Preparing, premises.now, kGettingUpS);
}

bool walk_out_together(Premises& premises, Evacuee& staff, Evacuee& patient) {
  if (!leave(premises, staff)) return false;
  patient.leader = staff.id;
  patient.fetcher.reset();
  patient.intend(Intent::Reacting, premises.now);
  return true;
}

bool keep_preparing(Premises& premises, Evacuee& staff, Evacuee& patient) {
  patient.prepared_s += kThoughtS;
  if (patient.haul) return !is_prepared(patient);
  if (patient.is_up && patient.intent != Intent::Preparing) {  // They made way for a bed, and went on alone.
    give_up_patient(premises, staff);
    return false;
  }
  get_up(premises, patient);
  return !patient.is_up || premises.now < patient.until || walk_out_together(premises, staff, patient);
}

}  // namespace

bool is_cut_off(const Premises& premises, const Evacuee& patient) {
  return patient.stuck_in == premises.situation() ||
         exits_in_reach(premises, cell_beside(premises, patient)).empty();
}

void give_up_patient(Premises& premises, Evacuee& staff) {
  if (!staff.patient) return;
  Evacuee& patient = premises.people[*std::exchange(staff.patient, std::nullopt)];
  if (patient.fetcher != staff.id) return;
  patient.fetcher.reset();
  if (patient.intent == Intent::Preparing)
    patient.intend(patient.is_up ? Intent::Reacting : Intent::Awaiting, premises.now);
}

bool fetch(Premises& premises, Evacuee& staff) {
  if (staff.patient) {
    const Evacuee& patient = premises.people[*staff.patient];
    if (patient.fetcher != staff.id && patient.intent != Intent::Out) return false;  // They are walking out.
    if (patient.intent == Intent::Out || !can_fetch(premises, patient, staff.cell))
      give_up_patient(premises, staff);
  }
  if (!staff.patient) staff.patient = most_in_need(premises, staff);
  if (!staff.patient) return false;
  Evacuee& patient = premises.people[*staff.patient];
  patient.fetcher = staff.id;
  const Placement spot = patient.haul && is_prepared(patient)
                             ? patient.haul->conveyance.pusher_at(patient.haul->pose)
                             : bedside_for(premises, patient).attend;
  const std::optional<CellIndex> cell = premises.barriers.foothold(spot.position);
  set_off_for(premises, staff,
              cell && premises.barriers.joins(*staff.cell, *cell) ? *cell : *cell_beside(premises, patient),
              spot);
  staff.intend(Intent::Fetching, premises.now);
  return true;
}

bool keep_fetching(Premises& premises, Evacuee& staff) {
  Evacuee& patient = premises.people[*staff.patient];
  if (staff.intent == Intent::Preparing) return keep_preparing(premises, staff, patient);
  if (staff.grounds.barriers != premises.barriers.version()) return false;
  premises.crowd.set_speed(*staff.walker, pace_mps(staff));
  if (!has_arrived(premises, staff)) return true;
  tell(premises, patient, patient.nerve);
  if (patient.haul && is_prepared(patient) &&
      glm::distance(staff.spot->position, patient.haul->conveyance.pusher_at(patient.haul->pose).position) <
          0.01f)
    return start_wheeling(premises, staff, patient) != Start::NoWay;
  staff.way = {};
  staff.next = 0;
  staff.intend(Intent::Preparing, premises.now);
  if (!patient.is_up) patient.intend(Intent::Preparing, premises.now);
  return true;
}

std::optional<ExitId> way_back_in(const Premises& premises, const Evacuee& staff) {
  if (!staff.who->fetches || !staff.aware || std::ranges::none_of(premises.people, waits_for_help))
    return std::nullopt;
  std::vector<ExitId> exits = premises.stage.drill.exits.ids();
  exits.insert(exits.begin(), *staff.escape.exit);
  for (const ExitId exit : exits)
    for (const Evacuee& patient : premises.people)
      if (waits_for_help(patient) && !is_cut_off(premises, patient) &&
          premises.barriers.reaches(*cell_beside(premises, patient), exit))
        return exit;
  return std::nullopt;
}

bool go_back_in(Premises& premises, Evacuee& staff) {
  constexpr float kBusyM = 4;
  const std::optional<ExitId> exit = way_back_in(premises, staff);
  if (!exit) return false;
  const Doorway& doorway = premises.stage.doorway(*exit);
  const Placement outside{doorway.span.middle() - doorway.inward() * (2 * kOutsideM),
                          heading_of(doorway.inward())};
  // Going in by another exit means walking round the outside.
  const float round_s = glm::distance(staff.position(), outside.position) / pace_mps(staff);
  const bool is_busy = std::ranges::any_of(premises.people, [&](const Evacuee& other) {
    return other.way.exit == exit && glm::distance(other.position(), outside.position) < kBusyM;
  });
  if (premises.now < staff.until + to_ticks(round_s) || is_busy ||
      !premises.crowd.is_vacant(outside.position, 2 * kBodyRadiusM))
    return false;
  staff.placement = outside;
  staff.walker = premises.crowd.add(outside);
  staff.cell = premises.barriers.foothold(outside.position);
  staff.escape.out_s.reset();
  staff.escape.exit.reset();
  return true;
}

}  // namespace wardsim::evacuation
