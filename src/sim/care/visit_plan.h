// What a worker will do in one logged visit, and when. Plans come from the log and the seed alone, before the
// world starts, so the same seed gives everyone the same care and the same mistakes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/scenario/stage.h"
#include "sim/care/site.h"

namespace wardsim {

enum class Cleaning { None, RubOutside, RubInside, Wash };

struct HygienePlan {
  Cleaning how = Cleaning::None;
  SpotId spot;  ///< The dispenser or the sink.
};

struct VisitPlan {
  std::size_t visit = 0;  ///< In the log.
  RoomId room;
  std::optional<ZoneId> zone;

  double call_s = 0;  ///< When to be outside the door.
  bool opens = true;  ///< False if the touch that closes the visit before has to open this one too.
  HygienePlan entry;
  double enter_s = 0;

  Placement place;             ///< Where the stay is spent.
  std::optional<SpotId> spot;  ///< The same place, unless this is a look-in from the door.
  std::optional<ActivityId> care;
  std::optional<SpotId> charting;  ///< The computer, if the end of a long stay is spent there.
  double leave_s = 0;              ///< When to set off for the door, or for the hands' cleaning on the way.

  HygienePlan exit;
  double exit_s = 0;
};

/// Plans these visits of the stage's log, which must be in its order.
std::vector<VisitPlan> plan_visits(const Stage& stage, const Site& site, std::span<const std::size_t> visits,
                                   std::uint64_t seed, Bookings& bookings);

}  // namespace wardsim
