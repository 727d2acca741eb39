#include "base/page/axis.h"

#include <algorithm>
#include <cmath>

#include "base/csv.h"

namespace wardsim {
namespace {

constexpr double kMostTickSteps = 6;
constexpr double kRoundingSlack = 1e-9;

/// Counts 1, 2, 5, 10, 20... from index 0, and 0.5, 0.2... below it.
double round_number(int index) {
  const int decade = static_cast<int>(std::floor(index / 3.0));
  const int place = index - 3 * decade;
  return (place == 0 ? 1 : place == 1 ? 2 : 5) * std::pow(10.0, decade);
}

/// Of the least round number that is not below `value`, which is positive.
int round_index_above(double value) {
  int index = 3 * static_cast<int>(std::floor(std::log10(value)));
  while (round_number(index) < value * (1 - kRoundingSlack)) ++index;
  return index;
}

}  // namespace

AxisScale::AxisScale(const ChartAxis& axis, std::span<const double> values, double from_px, double to_px)
    : logarithmic_(axis.logarithmic), unit_(axis.unit), from_px_(from_px), to_px_(to_px) {
  std::vector<double> shown(values.begin(), values.end());
  std::erase_if(shown, [&](double value) { return !can_show(value); });
  if (!logarithmic_ || shown.empty()) shown.push_back(logarithmic_ ? 1 : 0);
  low_ = axis.low.value_or(std::ranges::min(shown));
  high_ = axis.high.value_or(std::ranges::max(shown));
  if (high_ <= low_) high_ = logarithmic_ ? low_ * 2 : low_ + 1;
  if (logarithmic_)
    fit_logarithmic(axis);
  else
    fit_linear(axis);
}

void AxisScale::fit_linear(const ChartAxis& axis) {
  const double step = axis.whole_numbers && high_ - low_ <= 10
                          ? 1
                          : round_number(round_index_above((high_ - low_) / kMostTickSteps));
  if (!axis.low) low_ = std::floor(low_ / step + kRoundingSlack) * step;
  if (!axis.high) high_ = std::ceil(high_ / step - kRoundingSlack) * step;
  for (auto i = std::llround(std::ceil(low_ / step - kRoundingSlack)); i <= high_ / step + kRoundingSlack;
       ++i)
    ticks_.push_back(i * step);
}

void AxisScale::fit_logarithmic(const ChartAxis& axis) {
  const int first = round_index_above(low_ * (1 + 2 * kRoundingSlack)) - 1;
  const int last = round_index_above(high_);
  if (!axis.low) low_ = round_number(first);
  if (!axis.high) high_ = round_number(last);
  const bool decades_alone = last - first > 2 * kMostTickSteps;
  for (int index = first; index <= last; ++index) {
    const double tick = round_number(index);
    if (tick >= low_ && tick <= high_ && (!decades_alone || index % 3 == 0)) ticks_.push_back(tick);
  }
}

bool AxisScale::can_show(double value) const { return std::isfinite(value) && (!logarithmic_ || value > 0); }

double AxisScale::px(double value) const {
  value = std::clamp(value, low_, high_);
  const double along =
      logarithmic_ ? std::log(value / low_) / std::log(high_ / low_) : (value - low_) / (high_ - low_);
  return std::lerp(from_px_, to_px_, along);
}

std::string AxisScale::tick_text(double value) const { return csv_number(value, 6) + unit_; }

}  // namespace wardsim
