// All that the staff share.
#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "base/tick.h"
#include "sim/care/itinerary.h"
#include "sim/care/rota.h"

namespace wardsim {

class StaffMember;

/// Two workers who wait for each other at one bed.
struct Meeting {
  std::optional<WorkerId> waiting;
  Tick start = std::numeric_limits<Tick>::min();
};

/// What a worker uses during one tick.
struct Shift {
  const Stage& stage;
  const CareSite& site;
  const Table<WorkerId, Person>& people;
  Table<WorkerId, StaffMember>& staff;
  Rota& rota;
  Itineraries& itineraries;
  Crowd& crowd;
  Journal& journal;
  Table<ZoneId, Meeting>& meetings;
  const std::function<bool(ZoneId)>& is_up;  ///< Whether a patient is out of bed.
  std::optional<WalkerId> observer;
  Tick now = 0;

  double now_s() const { return to_seconds(now); }
  /// Whether the observer is within reach of a point, with no wall between.
  bool observer_sees(Vec2 point, float reach_m) const;
  /// Whether all of a room's patients are in bed.
  bool is_abed(RoomId room) const;
};

}  // namespace wardsim
