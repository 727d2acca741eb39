// What a cleaning is marked on, and how much each mark counts.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace wardsim {
class XmlElement;
}

namespace wardsim::cleaning {

/// sim/cleaning/marking.h says how each is measured.
enum class Criterion {
  Areas,
  Coverage,
  Contact,
  Order,
  AreaOrder,
  Strokes,
  Length,
  Angle,
  Speed,
  Electronics
};
constexpr std::array<std::string_view, 10> kCriterionNames{"areas",      "coverage",   "contact", "order",
                                                           "area-order", "strokes",    "length",  "angle",
                                                           "speed",      "electronics"};

constexpr std::string_view name_of(Criterion criterion) {
  return kCriterionNames.at(static_cast<std::size_t>(criterion));
}
/// In English, for records and reports.
std::string_view title_of(Criterion criterion);

struct Weight {
  Criterion criterion = Criterion::Areas;
  std::string group;  ///< What it is part of at the top of the hierarchy. Empty if it stands there itself.
  double share = 0;   ///< Of the whole score.
};

struct Evaluation {
  std::vector<Weight> weights;
  double consistency_ratio = 0;  ///< The highest of its matrices'.
  std::vector<Diagnostic> warnings;
};

/// Throws a Refusal.
Evaluation read_evaluation(const XmlElement& element);

}  // namespace wardsim::cleaning
