#include "sim/drill/haulage.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sim/drill/leaving.h"
#include "sim/drill/manoeuvre.h"
#include "sim/drill/shelter.h"

namespace wardsim::evacuation {
namespace {

/// Hulls are tried at every so many poses.
constexpr std::size_t kPoseStride = 3;

Hull hull_of(const Haul& haul) { return haul.conveyance.hull_at(haul.pose); }

Hull next_hull_of(const Haul& haul) {
  return haul.conveyance.hull_at(haul.poses[std::min(haul.next + 1, haul.poses.size() - 1)]);
}

bool is_other_haul(const Evacuee& other, const Evacuee& patient) {
  return other.id != patient.id && other.haul && !other.haul->bodies.empty();
}

Clutter clutter_for(const Premises& premises, const Evacuee& patient, bool round_everything) {
  std::vector<bool> has_left(premises.stage.ward().zones.size());
  for (const Evacuee& other : premises.people)
    if (other.haul && other.who->dependence->mobility == Mobility::Bed)
      has_left[other.who->dependence->zone.index()] = other.haul->has_left || other.id == patient.id;
  Clutter clutter{beds_at_home(premises.stage.ward(), has_left), premises.barriers.seats(),
                  premises.barriers.spans()};
  for (const Evacuee& other : premises.people) {
    if (!is_other_haul(other, patient)) continue;
    if (round_everything || !other.haul->is_rolling())
      clutter.parked.push_back(hull_of(*other.haul));
    else if (other.intent == Intent::Trapped)
      clutter.parked.push_back(other.haul->last_hull());
  }
  return clutter;
}

std::span<const float> heeded_hazard(const Premises& premises) {
  return premises.costs.hazards ? premises.spread.levels() : std::span<const float>();
}

std::optional<CellIndex> pushers_cell(const Premises& premises, const Evacuee& patient) {
  const Haul& haul = *patient.haul;
  const std::optional<CellIndex> cell =
      premises.barriers.foothold(haul.conveyance.pusher_at(haul.pose).position);
  // The pusher may be where the bed stood, which is no floor to the grid.
  return cell ? cell
              : premises.barriers.foothold(premises.stage.bedsides[patient.id.index()].attend.position);
}

/// Whether its room has one, whom a bed or chair that was parked there could shut in.
bool has_waiting_patient(const Premises& premises, CellIndex cell) {
  const Ward& ward = premises.stage.ward();
  const std::optional<RoomId> room = ward.room_at(premises.stage.grid.middle(cell));
  return std::ranges::any_of(premises.people, [&](const Evacuee& other) {
    return other.who->dependence && !other.is_up && !(other.haul && other.haul->has_left) &&
           room == ward.zones[other.who->dependence->zone].room;
  });
}

void set_out(const Premises& premises, Haul& haul, std::vector<Placement> poses) {
  haul.poses = std::move(poses);
  haul.next = 0;
  haul.set_off = premises.now;
}

bool lies_on_way_of(const Hull& hull, const Haul& other) {
  for (std::size_t i = other.next; i < other.poses.size(); i += kPoseStride)
    if (glm::distance(other.poses[i].position, hull[1].centre) < 4 &&
        gap_m(hull, other.conveyance.hull_at(other.poses[i])) < 0.1f)
      return true;
  return false;
}

bool would_strike(const Haul& haul, const Haul& other) {
  const float next_gap_m = gap_m(next_hull_of(haul), hull_of(other));
  return next_gap_m < 0 && next_gap_m < gap_m(hull_of(haul), hull_of(other));
}

}  // namespace

bool route_haul(Premises& premises, Evacuee& patient, bool round_everything) {
  Haul& haul = *patient.haul;
  const std::span<const float> hazard = heeded_hazard(premises);
  const Clutter clutter = clutter_for(premises, patient, round_everything);
  const std::optional<CellIndex> from = pushers_cell(premises, patient);
  std::vector<ExitOffer> offers;
  for (const ExitId exit : exits_in_reach(premises, from)) offers.push_back({exit});
  ++patient.escape.plans;
  while (!offers.empty()) {
    const ExitId exit = *premises.finder.to_exit(*from, offers, {.hazard = hazard}).exit;
    std::erase_if(offers, [&](const ExitOffer& offer) { return offer.exit == exit; });
    std::vector<Placement> poses =
        plan_manoeuvre(premises.stage, haul.conveyance, haul.pose, exit, clutter, hazard);
    if (poses.empty()) continue;
    set_out(premises, haul, std::move(poses));
    patient.way.exit = exit;
    patient.grounds.barriers = premises.barriers.version();
    patient.stuck_in.reset();
    return true;
  }
  patient.stuck_in = premises.situation();
  return false;
}

void route_to_shelter(const Premises& premises, Evacuee& patient) {
  // A search that fails is dear, and a small gain is not worth the ride.
  constexpr std::size_t kMostRoomsTried = 4;
  constexpr float kWorthMovingM = 2.5f;
  Haul& haul = *patient.haul;
  const bool is_on_its_way = patient.intent == Intent::Trapped && haul.is_rolling();
  haul.poses.clear();
  patient.way.exit.reset();
  const Clutter clutter = clutter_for(premises, patient, false);
  const float least_m = safety_m(premises, haul.pose.position) + (is_on_its_way ? 0 : kWorthMovingM);
  std::vector<Refuge> places = refuges(premises, patient, pushers_cell(premises, patient));
  std::erase_if(places, [&](const Refuge& refuge) { return has_waiting_patient(premises, refuge.cell); });
  for (const Refuge& refuge : std::span(places).first(std::min(places.size(), kMostRoomsTried))) {
    if (refuge.safety_m < least_m || haul.is_rolling()) break;
    set_out(premises, haul,
            plan_manoeuvre_to(premises.stage, haul.conveyance, haul.pose, refuge.cell, clutter,
                              heeded_hazard(premises)));
  }
  settle_on_shelter(premises, patient);
}

bool is_route_barred(const Premises& premises, Evacuee& patient) {
  if (std::exchange(patient.grounds.barriers, premises.barriers.version()) == premises.barriers.version())
    return false;
  const Haul& haul = *patient.haul;
  Clutter clutter{{}, premises.barriers.seats(), premises.barriers.spans()};
  clutter.excuse(hull_of(haul));
  return std::ranges::any_of(std::span(haul.poses).subspan(haul.next), [&](const Placement& pose) {
    return clutter.bars(haul.conveyance.hull_at(pose));
  });
}

bool sweeps(const Haul& haul, std::size_t poses, const Circle& circle) {
  // Walkers come right up to a hull, so mere touching must not count.
  constexpr float kTouchM = -0.002f;
  if (gap_m(hull_of(haul), circle) < kTouchM) return true;
  const std::size_t end = std::min(haul.next + poses + 1, haul.poses.size());
  for (std::size_t i = haul.next; poses > 0 && i < end; i += i < haul.next + kPoseStride ? 1 : kPoseStride)
    if (gap_m(haul.conveyance.hull_at(haul.poses[i]), circle) < kTouchM) return true;
  return false;
}

bool is_held_by_hauls(const Premises& premises, const Evacuee& patient) {
  const Haul& haul = *patient.haul;
  return std::ranges::any_of(premises.people, [&](const Evacuee& other) {
    if (!is_other_haul(other, patient)) return false;
    const bool goes_first = other.haul->is_rolling() &&
                            std::tie(other.haul->set_off, other.id) < std::tie(haul.set_off, patient.id);
    return would_strike(haul, *other.haul) ||
           (goes_first && lies_on_way_of(next_hull_of(haul), *other.haul) &&
            !lies_on_way_of(hull_of(haul), *other.haul));
  });
}

bool is_deadlocked(const Premises& premises, const Evacuee& patient) {
  return std::ranges::any_of(premises.people, [&](const Evacuee& other) {
    return is_other_haul(other, patient) && other.haul->speed_mps == 0 &&
           would_strike(*patient.haul, *other.haul);
  });
}

bool is_up_against_parked(const Premises& premises, const Evacuee& patient) {
  return std::ranges::any_of(premises.people, [&](const Evacuee& other) {
    return is_other_haul(other, patient) && !other.haul->is_rolling() &&
           would_strike(*patient.haul, *other.haul);
  });
}

}  // namespace wardsim::evacuation
