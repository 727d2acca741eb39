// The few things that a worker can be told to do. Times are on the log's clock: someone early waits, and
// someone late hurries and cuts the filling short, so delays die away.
#pragma once

#include <deque>
#include <optional>
#include <variant>

#include "model/scenario/activity.h"
#include "model/ward/ward.h"

namespace wardsim {

struct DoorPass {
  bool entering = true;
  double due_s = 0;
  float beyond_m = 0;  ///< From the door to the end of the walk.
};

struct Walk {
  Placement to;
  bool exact = true;  ///< Otherwise near is enough, facing any way.
  float pace_mps = 1;
  std::optional<double> due_s;
  std::optional<DoorPass> door;
  std::optional<ActivityId> towards;  ///< Whose proximity triggers fire on the way.
  std::optional<double> give_up_s;    ///< For a place that is only for passing the time.
};

struct Turn {
  float heading_rad = 0;
};

/// Starts once the hands are free. One that needs no stance may go on while the next steps are taken.
struct Perform {
  ActivityId activity;
  std::optional<SpotId> spot;
  float duration_s = 0;            ///< Held to what the activity allows.
  std::optional<double> finish_s;  ///< In place of a duration.
  bool on_the_move = false;
  std::optional<double> waits_until_s;  ///< For a second worker, so that both start together.
};

/// Repeats an activity for as long as it fits, and stands out the rest of the time.
struct Fill {
  std::optional<ActivityId> activity;
  std::optional<SpotId> spot;
  double until_s = 0;
};

struct FinishHands {};

/// Says whose patient the next steps are for.
struct Attend {
  ZoneId zone;
};

/// The steps of a visit are written a part at a time, as the worker comes to each, so that the plan can
/// change until then. A part begins with one slot of moments_due(): a task, or the way out.
struct Proceed {
  std::size_t slot = 0;
};

struct ParkCart {};

struct TakeCart {
  bool is_at_handle = false;
};

struct Appear {
  Placement at;
  double time_s = 0;
};

struct Vanish {};

/// Marks the setting off for a visit.
struct BeginVisit {};

using Step = std::variant<Walk, Turn, Perform, Fill, FinishHands, Attend, Proceed, ParkCart, TakeCart, Appear,
                          Vanish, BeginVisit>;
using Steps = std::deque<Step>;

}  // namespace wardsim
