// What has happened on the ward so far.
#pragma once

#include <optional>
#include <vector>

#include "sim/hygiene/touch.h"
#include "sim/schedule/schedule.h"

namespace wardsim {

struct PlayedVisit {
  Appointment appointment;
  std::vector<ActivityId> care;  ///< Empty for a look-in.
  std::optional<double> entered_s;
  std::optional<double> left_s;
  bool touched_zone = false;
  bool gowned = false;
};

/// The circumstances of a touch, which the hygiene rules do not need.
struct TouchScene {
  std::optional<ActivityId> activity;  ///< Absent for a crossing.
  std::optional<ZoneId> zone;          ///< For a touch in one.
  std::optional<std::size_t> visit;    ///< In the journal.
};

struct Journal {
  std::vector<Touch> touches;       ///< In order of time.
  std::vector<TouchScene> scenes;   ///< One for each touch.
  std::vector<PlayedVisit> visits;  ///< The schedule's, by their time of entry; then any added since.
};

}  // namespace wardsim
