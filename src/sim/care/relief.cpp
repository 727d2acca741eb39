#include "sim/care/relief.h"

#include <algorithm>

namespace wardsim {
namespace {

constexpr float kCalledPaceMps = 1.5f;

/// When a worker could be outside the door, and where they would come from.
struct Arrival {
  WorkerId worker;
  double time_s = 0;
  std::optional<Placement> source;
};

/// Of the exits and back rooms, the nearest that the observer cannot see.
Placement hidden_source(const Shift& shift, Vec2 door) {
  std::vector<Placement> sources = shift.site.back_rooms();
  sources.insert(sources.end(), shift.site.exits().begin(), shift.site.exits().end());
  std::ranges::stable_sort(
      sources, {}, [&](const Placement& source) { return shift.site.distance_m(source.position, door); });
  const auto hidden = std::ranges::find_if(sources, [&](const Placement& source) {
    return shift.crowd.is_vacant(source.position, 2 * kBodyRadiusM) &&
           !shift.observer_sees(source.position, 12);
  });
  return hidden == sources.end() ? sources.front() : *hidden;
}

std::optional<Arrival> arrival_of(const Shift& shift, WorkerId worker, Vec2 door, const Placement& source) {
  const StaffMember& member = shift.staff[worker];
  if (member.wakes() == kNever)
    return Arrival{worker, shift.now_s() + shift.site.walk_s(source.position, door, kCalledPaceMps), source};
  if (!member.visit() || member.next_visit()) return std::nullopt;
  const VisitPlan& present = shift.rota[*member.visit()];
  if (!shift.journal.visits[*member.visit()].entered_s || !present.closes) return std::nullopt;
  const Vec2 from = shift.site.threshold(present.appointment.room).outside.position;
  const float closing_s = present.conduct.exit.how == Cleaning::None && !present.when_watched
                              ? least_corridor_s(shift.stage)
                              : present.corridor.tail_s;
  return Arrival{worker, std::max(present.appointment.exit_s + closing_s, shift.now_s() + kDoorStepS) +
                             shift.site.walk_s(from, door, kCalledPaceMps)};
}

}  // namespace

std::optional<ReliefOffer> offer_relief(const Shift& shift, RoomId room, double not_before_s, double stay_s) {
  const Vec2 door = shift.site.threshold(room).outside.position;
  const Placement source = hidden_source(shift, door);
  const float least_s = least_corridor_s(shift.stage);
  const auto enter_s = [&](const Arrival& arrival) {
    return std::max(arrival.time_s + least_s, not_before_s);
  };
  // Someone who is on the ward anyway comes first.
  const auto rank = [&](const Arrival& arrival) {
    return std::pair(enter_s(arrival), arrival.source.has_value());
  };
  std::optional<Arrival> best;
  for (const WorkerId worker : shift.people.ids()) {
    if (!shift.people[worker].is_relief) continue;
    const std::optional<Arrival> arrival = arrival_of(shift, worker, door, source);
    if (arrival && (!best || rank(*arrival) < rank(*best))) best = arrival;
  }
  if (!best) return std::nullopt;
  const Period stay{enter_s(*best), enter_s(*best) + stay_s};
  if (!shift.rota.is_free(room, stay)) return std::nullopt;
  const float ample_s = ample_corridor_s(shift.stage);
  return ReliefOffer{{.worker = best->worker,
                      .room = room,
                      .enter_s = stay.start_s,
                      .exit_s = stay.end_s,
                      .source = best->source},
                     {std::min(static_cast<float>(stay.start_s - best->time_s), ample_s), ample_s}};
}

std::size_t send(const Shift& shift, const ReliefOffer& offer) {
  const std::size_t visit = shift.rota.add(offer.appointment, offer.corridor);
  shift.staff[offer.appointment.worker].assign_next(visit);
  return visit;
}

std::vector<RoomId> patient_rooms_near(const CareSite& site, Vec2 point, float reach_m) {
  const auto distance_m = [&](RoomId room) { return glm::distance(site.door_of(room), point); };
  std::vector<RoomId> rooms = site.ward().rooms.ids();
  std::erase_if(rooms, [&](RoomId room) {
    return site.ward().rooms[room].use != RoomUse::Patient || distance_m(room) > reach_m;
  });
  std::ranges::stable_sort(rooms, {}, distance_m);
  return rooms;
}

}  // namespace wardsim
