// From the record of a cleaning to its score.
#pragma once

#include <string>
#include <vector>

#include "sim/cleaning/tracker.h"

namespace wardsim::cleaning {

/// This much of a surface counts as all of it, and this much of the work within limits as all of that.
constexpr double kNearlyAll = 0.9;

struct Mark {
  Weight weight;
  double score = 0;     ///< From 0 to 1.
  std::string finding;  ///< In English, such as "11 of 12 areas cleaned from start to end".
};

struct Marks {
  double score = 0;     ///< The weighted sum, from 0 to 1.
  bool passed = false;  ///< It reaches the pass mark, and no electronics were sprayed.
  std::vector<Mark> criteria;
};

/// At any time. Work that was not done earns nothing under any criterion.
Marks mark(const Tracker& tracker);

/// The detailed record, as lines of English: the marks, each component and area, and what happened when.
std::string text_record(const Tracker& tracker);
/// The same without the marks.
std::string work_record(const Tracker& tracker);

}  // namespace wardsim::cleaning
