#include "sim/care/itinerary.h"

#include <algorithm>

#include "sim/care/cart.h"
#include "sim/care/corridor_time.h"
#include "sim/care/visit_steps.h"

namespace wardsim {
namespace {

/// A walk that the log allows to be slower than this becomes a rest somewhere instead.
constexpr float kSlowestPlannedMps = 0.8f;

constexpr double kLeastRestS = 12;
constexpr double kLongestStationRestS = 600;

}  // namespace

Steps Itineraries::to_visit(const VisitPlan& plan, std::optional<RoomId> from, double now_s, Random& random) {
  Steps steps;
  if (from)
    spend_gap(plan, site_->threshold(*from).outside.position, now_s, random, steps);
  else
    steps.emplace_back(appear_for(plan));
  steps.emplace_back(BeginVisit{});
  add_approach(*site_, *bookings_, plan, steps);
  return steps;
}

Steps Itineraries::to_visit_with_cart(const VisitPlan& plan, std::optional<RoomId> from, double now_s) {
  constexpr double kLongestWaitS = 240;
  constexpr double kParkingS = 8;
  const double parked_s = call_time_s(plan) - kParkingS;
  Placement parking = site_->parking(plan.appointment.room);
  Vec2 start = from ? site_->parking(*from).position : parking.position;
  Steps steps;
  if (from && parked_s - now_s < kLongestWaitS) {
    steps.emplace_back(TakeCart{});
  } else {
    if (from) steps = off_ward(*from, true);
    const Placement exit = cart_exit(parking.position);
    start = exit.position;
    steps.emplace_back(Appear{exit, parked_s - site_->walk_s(start, parking.position, kPushingPaceMps)});
  }
  if (glm::dot(direction_of(parking.heading_rad), parking.position - start) < 0) parking.heading_rad += kPi;
  steps.emplace_back(Walk{.to = parking, .pace_mps = kPushingPaceMps, .give_up_s = parked_s + 3 * kParkingS});
  steps.emplace_back(ParkCart{});
  steps.emplace_back(Fill{stage_->routines.notes, std::nullopt, parked_s});
  steps.emplace_back(BeginVisit{});
  add_approach(*site_, *bookings_, plan, steps);
  return steps;
}

Steps Itineraries::off_ward(RoomId from, bool with_cart) const {
  const Vec2 door = site_->threshold(from).outside.position;
  if (with_cart) return {TakeCart{}, Walk{cart_exit(door), false, kPushingPaceMps}, Vanish{}};
  Steps steps;
  leave_ward(door, steps);
  return steps;
}

void Itineraries::add_part(const VisitPlan& plan, const Conduct& conduct, std::size_t slot, Steps& steps) {
  add_visit_part(*stage_, *site_, *bookings_, plan, conduct, slot, steps);
}

Steps Itineraries::on_duty(const Person& person, bool on_ward, double now_s, Random& random) {
  const auto duty = std::ranges::upper_bound(person.on_duty, now_s, {}, &Period::end_s);
  const Vec2 entrance = stage_->ward.entrance.position;
  Steps steps;
  if (!on_ward) {
    if (duty != person.on_duty.end()) steps.emplace_back(Appear{nearest_exit(entrance), duty->start_s});
  } else if (duty == person.on_duty.end() || now_s < duty->start_s) {
    leave_ward(entrance, steps);
  } else {
    const double until_s = std::floor(now_s + random.between(60, 300));
    for (const SpotId spot : shuffled_station_spots(random))
      if (rest_at_station(spot, now_s, until_s, steps)) return steps;
    leave_ward(entrance, steps);
    steps.emplace_back(Appear{nearest_exit(entrance), until_s});
  }
  return steps;
}

void Itineraries::spend_gap(const VisitPlan& plan, Vec2 from, double now_s, Random& random, Steps& steps) {
  const double call_s = call_time_s(plan);
  const double gap_s = call_s - now_s;
  if (site_->walk_s(from, outside(plan), kSlowestPlannedMps) >= gap_s) return;
  if (gap_s < kLongestStationRestS)
    for (const SpotId spot : shuffled_station_spots(random)) {
      const Vec2 at = site_->position(spot);
      if (rest_at_station(spot, now_s + site_->walk_s(from, at, kCorridorPaceMps),
                          call_s - site_->walk_s(at, outside(plan), kCorridorPaceMps), steps))
        return;
    }

  const Appear back = appear_for(plan);
  if (back.time_s - now_s - site_->walk_s(from, nearest_exit(from).position, kCorridorPaceMps) >
      4 * kLeastRestS) {
    leave_ward(from, steps);
    steps.emplace_back(back);
  } else if (gap_s > 3 * kDoorStepS || site_->distance_m(from, outside(plan)) > 1) {
    steps.emplace_back(walk_aside(*site_, *bookings_, plan.appointment.room, now_s, call_s));
    steps.emplace_back(Fill{stage_->routines.notes, std::nullopt, call_s - kDoorStepS});
  }
}

bool Itineraries::rest_at_station(SpotId spot, double arrive_s, double leave_s, Steps& steps) {
  if (leave_s - arrive_s < kLeastRestS || !bookings_->book_any({spot}, arrive_s, leave_s)) return false;
  const ActivityId desk_work = stage_->routines.desk_work;
  const bool at_desk = stage_->ward.spots[spot].stance == stage_->activities[desk_work].stance;
  steps.emplace_back(
      Walk{.to = stage_->ward.spots[spot].placement, .pace_mps = kCorridorPaceMps, .give_up_s = leave_s});
  steps.emplace_back(Fill{at_desk ? desk_work : stage_->routines.notes, spot, leave_s});
  return true;
}

std::vector<SpotId> Itineraries::shuffled_station_spots(Random& random) const {
  std::vector<SpotId> spots = site_->station_spots();
  if (!spots.empty()) std::ranges::rotate(spots, spots.begin() + random.below(spots.size()));
  return spots;
}

void Itineraries::leave_ward(Vec2 from, Steps& steps) const {
  steps.emplace_back(Walk{nearest_exit(from), false, kCorridorPaceMps});
  steps.emplace_back(Vanish{});
}

Placement Itineraries::cart_exit(Vec2 from) const {
  return nearest_exit(from).apply(Placement{{kPushingRadiusM, 0}});
}

Appear Itineraries::appear_for(const VisitPlan& plan) const {
  const Placement exit = plan.appointment.source.value_or(nearest_exit(outside(plan)));
  return {exit, call_time_s(plan) - site_->walk_s(exit.position, outside(plan), kCorridorPaceMps)};
}

const Placement& Itineraries::nearest_exit(Vec2 from) const {
  return *std::ranges::min_element(
      site_->exits(), {}, [&](const Placement& exit) { return site_->distance_m(from, exit.position); });
}

}  // namespace wardsim
