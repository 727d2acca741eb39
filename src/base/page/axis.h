// A chart's axis: its range, its ticks, and where a value falls.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wardsim {

struct ChartAxis {
  std::string label;
  /// An end that is not given is the round number past the data; a linear axis then includes 0.
  std::optional<double> low;
  std::optional<double> high;
  bool logarithmic = false;
  bool whole_numbers = false;  ///< No tick between them.
  std::string unit;            ///< After each tick's number, such as "%".
};

class AxisScale {
 public:
  /// The axis runs from `from_px` to `to_px`. Values that it cannot show are passed over.
  AxisScale(const ChartAxis& axis, std::span<const double> values, double from_px, double to_px);

  bool can_show(double value) const;
  /// Held to the ends.
  double px(double value) const;
  const std::vector<double>& ticks() const { return ticks_; }
  std::string tick_text(double value) const;

 private:
  void fit_linear(const ChartAxis& axis);
  void fit_logarithmic(const ChartAxis& axis);

  bool logarithmic_;
  std::string unit_;
  double low_ = 0;
  double high_ = 1;
  double from_px_;
  double to_px_;
  std::vector<double> ticks_;
};

}  // namespace wardsim
