// The numbers of a report, and the words for them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "training/records/record.h"

namespace wardsim {

/// Each statistic is absent where there are too few values for it.
class ValueSample {
 public:
  /// One that is absent is left out.
  void add(std::optional<double> value);

  const std::vector<double>& values() const { return values_; }
  std::optional<double> mean() const;
  std::optional<double> median() const;
  /// Of a sample: over n - 1.
  std::optional<double> deviation() const;

 private:
  std::vector<double> values_;
};

// A dash stands for a value that is absent.
std::string decimal_text(std::optional<double> value, int decimals);
/// To a tenth, so that 89.6 never reads as the mark of 90.
std::string score_text(std::optional<double> share);
std::string share_text(std::optional<double> share);
/// "1 student", "2 students".
std::string count_text(std::size_t count, std::string_view noun);
/// "40 s", "12 min", "3.5 h".
std::string length_text(double seconds);
/// "Passed", "Below the mark", "Broken off" and so on.
std::string_view result_text(const Record& record);

}  // namespace wardsim
