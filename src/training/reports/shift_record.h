// What happened in one period of a world, as the files of `simulate` report it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/visitors/visitors.h"
#include "sim/world.h"

namespace wardsim {

/// One event of the log, and when it was played.
struct Crossing {
  std::size_t visit = 0;  ///< In the log.
  bool entering = true;
  double logged_s = 0;
  std::optional<double> actual_s;
};

/// In seconds, early or late alike.
struct TimingError {
  double median_s = 0;
  double p95_s = 0;
  double most_s = 0;
};

struct ShiftRecord {
  Period period;
  std::vector<Crossing> crossings;  ///< By the logged time.
  /// Those of the period. A visit under way at its start is given from its opening touch, without which its
  /// opportunities would be wrong.
  std::vector<Touch> touches;
  std::vector<Opportunity> opportunities;  ///< Of exactly those touches.
  std::vector<PlayedVisit> visits;
  std::vector<Viewing> viewings;  ///< Visitors' own, cut to the period.
  std::optional<TimingError> timing_error;
};

/// The world should have run kSettlingS past the period.
ShiftRecord record_shift(const Stage& stage, const World& world, const Period& period);

/// Long enough for a late crossing to happen, and for the in-out rules to settle it.
constexpr double kSettlingS = 30;

std::string crossings_csv(const Stage& stage, const ShiftRecord& record);
std::string visits_csv(const Stage& stage, const Roster& roster, const ShiftRecord& record);
std::string visitors_csv(const Stage& stage, const Roster& roster, const ShiftRecord& record);
std::string rooms_csv(const Stage& stage);
std::string summary_json(const Stage& stage, const ShiftRecord& record, std::uint64_t seed);
std::string summary_text(const Stage& stage, const ShiftRecord& record);

}  // namespace wardsim
