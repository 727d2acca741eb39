// What the runs of a drill come to: the figures that its summary, its report and its screen all give.
#pragma once

#include <optional>
#include <vector>

#include "training/drill_report/runs.h"

namespace wardsim {

struct RunTally {
  int out = 0;
  int trapped = 0;
  int inside = 0;  ///< Neither: the run ended first.
  int exposed = 0;
  std::optional<double> last_out_s;
  /// Until then, from the first warning: an alarm, or someone who notices before any sounds.
  std::optional<double> evacuation_s;
};

RunTally tally_of(const DrillResult& result);

/// Of a figure over the runs that have it. Percentiles lie between the two nearest values.
struct RunSpread {
  double least = 0;
  double p05 = 0;
  double median = 0;
  double p95 = 0;
  double most = 0;
  double mean = 0;
  std::optional<double> deviation;
};

std::optional<RunSpread> spread_over(std::vector<double> values);

struct ExitUse {
  double people = 0;  ///< The mean of a run.
  std::optional<double> deviation;
};

struct LeftBehind {
  Straggler first;  ///< In the first run that left them.
  int trapped_runs = 0;
  int inside_runs = 0;
};

struct StaleSpell {
  SensorId sensor;
  double from_s = 0;
  std::optional<double> until_s;
};

struct DrillFindings {
  explicit DrillFindings(const DrillRuns& all);

  /// The mean of a run.
  double mean(int RunTally::* count) const;

  std::vector<RunTally> tallies;
  std::optional<RunSpread> alarm_s;
  std::optional<RunSpread> last_out_s;
  std::optional<RunSpread> evacuation_s;
  Table<ExitId, ExitUse> exits;
  std::vector<LeftBehind> left_behind;
  std::vector<StaleSpell> stale;  ///< Of the first run.
};

/// Of the longest run, and at least a second.
double latest_end_s(const DrillRuns& all);
/// How many had reached a stage, such as &Escape::out_s, by `time_s` in each run.
std::vector<double> count_by(const DrillRuns& all, std::optional<double> Escape::* stage, double time_s);

}  // namespace wardsim
