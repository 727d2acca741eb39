// What has happened on the ward so far.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "model/scenario/activity.h"
#include "sim/hygiene/touch.h"

namespace wardsim {

/// When the two door events of a logged visit took place.
struct PlayedVisit {
  std::size_t visit = 0;  ///< In the log.
  std::optional<double> entered_s;
  std::optional<double> left_s;
  std::optional<ActivityId> care;  ///< Absent for a look-in.
  bool touched_zone = false;
};

struct Journal {
  std::vector<Touch> touches;       ///< In order of time.
  std::vector<PlayedVisit> visits;  ///< Those that the world will play, in the log's order.
};

}  // namespace wardsim
