// The analytic hierarchy process: weights from judgements of how much more one thing matters than another.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace wardsim::cleaning {

/// Saaty's random indices go no further.
constexpr std::size_t kMostCompared = 15;
constexpr double kHighestConsistencyRatio = 0.1;

/// A row of a pairwise matrix, as it was typed: whole numbers, decimals, or fractions such as 1/3.
struct JudgementRow {
  int line = 0;
  std::vector<std::string> cells;
};

std::optional<double> parse_judgement(std::string_view text);

struct Priorities {
  std::vector<double> weights;  ///< The principal eigenvector, which sums to 1.
  double lambda_max = 0;
  double consistency_index = 0;
  double consistency_ratio = 0;       ///< By Saaty's indices of 2005. 0 for one or two things.
  std::optional<Diagnostic> warning;  ///< If the ratio is too high: it names the judgement that fits least.
};

/// Refuses a matrix that is not square, positive and reciprocal. `file` is for messages.
Result<Priorities> weigh(std::span<const JudgementRow> rows, const std::string& file);

}  // namespace wardsim::cleaning
