// Trying an exercise before it is set for a class.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sim/cleaning/tracker.h"

namespace wardsim {

/// The tool is let go after the last of the strokes.
cleaning::Tracker tracker_after(std::span<const cleaning::ToolPose> strokes,
                                std::shared_ptr<const cleaning::Exercise> exercise);

/// How the careful cleaner got on, with no time limit.
struct DryRun {
  double score = 0;
  double time_s = 0;
  std::vector<Diagnostic> out_of_reach;
  /// Why nobody could finish it.
  std::optional<Diagnostic> refusal;

  /// Whether an exam on these terms would have stopped it.
  bool overruns(const cleaning::Terms& terms) const {
    return terms.is_exam != false && time_s > terms.time_limit_s;
  }
};

DryRun dry_run(const std::shared_ptr<const cleaning::Exercise>& exercise);

}  // namespace wardsim
