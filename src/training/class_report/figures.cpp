#include "training/class_report/figures.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "base/csv.h"
#include "training/class_report/cohort.h"

namespace wardsim {

void ValueSample::add(std::optional<double> value) {
  if (value) values_.push_back(*value);
}

std::optional<double> ValueSample::mean() const {
  if (values_.empty()) return std::nullopt;
  return std::accumulate(values_.begin(), values_.end(), 0.0) / values_.size();
}

std::optional<double> ValueSample::median() const {
  if (values_.empty()) return std::nullopt;
  std::vector<double> sorted = values_;
  std::ranges::sort(sorted);
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

std::optional<double> ValueSample::deviation() const {
  if (values_.size() < 2) return std::nullopt;
  const double centre = *mean();
  double squares = 0;
  for (const double value : values_) squares += (value - centre) * (value - centre);
  return std::sqrt(squares / (values_.size() - 1));
}

std::string decimal_text(std::optional<double> value, int decimals) {
  return value ? fmt::format("{:.{}f}", *value, decimals) : "–";
}

std::string score_text(std::optional<double> share) {
  return share ? csv_number(*share * 100, 1) + '%' : "–";
}

std::string share_text(std::optional<double> share) {
  return share ? fmt::format("{}%", std::lround(*share * 100)) : "–";
}

std::string count_text(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string length_text(double seconds) {
  if (seconds < 59.5) return fmt::format("{:.0f} s", seconds);
  return seconds < 7200 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

std::string_view result_text(const Record& record) {
  const std::optional<bool> passed = record.head.attainment.passed;
  if (record.head.state == RecordState::Running) return "Running";
  if (record.head.state == RecordState::BrokenOff) return "Broken off";
  if (!passed) return "Finished";
  if (*passed) return "Passed";
  if (sprayed_electronics(record)) return "Sprayed electronics";
  return saw_too_few(record) ? "Saw too few" : "Below the mark";
}

}  // namespace wardsim
