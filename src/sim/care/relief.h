// Relief staff: a small pool who make the visits that are added while the world runs.
#pragma once

#include <optional>
#include <vector>

#include "sim/care/staff_member.h"

namespace wardsim {

/// A visit that could be made.
struct ReliefOffer {
  Appointment appointment;
  CorridorTime corridor;
};

/// The soonest visit to a room that begins no earlier than `not_before_s`, and lasts `stay_s`. Nothing if the
/// room or the whole pool is taken.
std::optional<ReliefOffer> offer_relief(const Shift& shift, RoomId room, double not_before_s, double stay_s);

/// Puts the visit on the rota and in its worker's agenda.
std::size_t send(const Shift& shift, const ReliefOffer& offer);

/// The patients' rooms with a door within `reach_m` of a point, nearest first.
std::vector<RoomId> patient_rooms_near(const CareSite& site, Vec2 point, float reach_m);

}  // namespace wardsim
