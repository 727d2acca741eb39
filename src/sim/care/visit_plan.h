// What a worker will do in one visit, and when.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/care/corridor_time.h"
#include "sim/care/site.h"
#include "sim/care/strain.h"
#include "sim/schedule/schedule.h"

namespace wardsim {

struct Task {
  ActivityId activity;
  SpotId spot;
  ZoneId zone;
};

enum class Cleaning { None, RubOutside, RubInside, Wash };

struct HygienePlan {
  Cleaning how = Cleaning::None;
  SpotId spot;  ///< The dispenser or the sink.
};

/// A rub on the way in that does not count.
enum class Slip {
  None,
  TooEarly,  ///< It comes before the chart is touched.
  Curtain,   ///< That is touched after it.
  Phone,     ///< Likewise.
};

/// What the hands do just before one task, in this order.
struct Preparation {
  bool doffs = false;  ///< Gloves.
  bool rubs = false;   ///< From the dispenser inside the door.
  bool dons = false;
};

/// How a worker behaves in a visit.
struct Conduct {
  double call_s = 0;  ///< When to be outside the door.
  HygienePlan entry;
  Slip slip = Slip::None;
  std::vector<Preparation> preparations;  ///< One for each task.
  bool ends_gloved = false;
  double leave_s = 0;  ///< When to set off for the door, or for the hands' cleaning on the way.
  HygienePlan exit;
};

struct VisitPlan {
  Appointment appointment;
  CorridorTime corridor;
  Strain strain;
  std::optional<ZoneId> zone;  ///< Whom the visit is for first; absent in a room without patients.
  bool uses_chart = false;     ///< To open and close it.
  bool closes = true;          ///< False if the worker goes straight on to the next room.
  bool gowned = false;
  std::optional<SpotId> gowning;  ///< Where the gown goes on and comes off, if not at the dispenser.

  std::vector<Task> tasks;
  Placement place;                 ///< Of the first task, or else where the stay is spent.
  bool is_look_in = false;         ///< The place is just a step inside the door.
  std::optional<SpotId> charting;  ///< The computer, if the end of a long stay is spent there.

  Conduct conduct;
  std::optional<Conduct> when_watched;  ///< If that makes a difference.
};

}  // namespace wardsim
