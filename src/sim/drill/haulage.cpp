#include "sim/drill/haulage.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sim/drill/leaving.h"
#include "sim/drill/manoeuvre.h"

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
  for (const Evacuee& other : premises.people)
    if (is_other_haul(other, patient) && (round_everything || other.intent != Intent::Wheeled))
      clutter.parked.push_back(hull_of(*other.haul));
  return clutter;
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
  const std::span<const float> hazard =
      premises.costs.hazards ? premises.spread.levels() : std::span<const float>();
  const Clutter clutter = clutter_for(premises, patient, round_everything);
  std::optional<CellIndex> from = premises.barriers.foothold(haul.conveyance.pusher_at(haul.pose).position);
  // The pusher may be where the bed stood, which is no floor to the grid.
  if (!from) from = premises.barriers.foothold(premises.stage.bedsides[patient.id.index()].attend.position);
  std::vector<ExitOffer> offers;
  for (const ExitId exit : exits_in_reach(premises, from)) offers.push_back({exit});
  ++patient.escape.plans;
  while (!offers.empty()) {
    const ExitId exit = *premises.finder.to_exit(*from, offers, {.hazard = hazard}).exit;
    std::erase_if(offers, [&](const ExitOffer& offer) { return offer.exit == exit; });
    std::vector<Placement> poses =
        plan_manoeuvre(premises.stage, haul.conveyance, haul.pose, exit, clutter, hazard);
    if (poses.empty()) continue;
    haul.poses = std::move(poses);
    haul.next = 0;
    haul.set_off = premises.now;
    patient.way.exit = exit;
    patient.grounds.barriers = premises.barriers.version();
    patient.stuck_in.reset();
    return true;
  }
  patient.stuck_in = premises.situation();
  return false;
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
    const bool goes_first = other.intent == Intent::Wheeled &&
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

}  // namespace wardsim::evacuation
