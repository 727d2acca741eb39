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

/// Passes over the next `steps`: always, or only if the observer is in plain sight.
struct Skip {
  std::size_t steps = 0;
  bool only_if_watched = false;
};

struct Appear {
  Placement at;
  double time_s = 0;
};

struct Vanish {};

/// Marks the setting off for a visit.
struct BeginVisit {};

using Step = std::variant<Walk, Turn, Perform, Fill, FinishHands, Attend, Skip, Appear, Vanish, BeginVisit>;
using Steps = std::deque<Step>;

}  // namespace wardsim
