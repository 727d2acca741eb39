// Fitting frame rate = factor * agents ^ exponent.
#pragma once

#include <optional>
#include <span>

#include "base/page/charts.h"

namespace wardsim {

struct PowerLaw {
  double factor = 0;
  double exponent = 0;
  double r_squared = 0;  ///< Of the logarithms.

  double at(double x) const;
};

/// By least squares on the logarithms, as a spreadsheet's power trend line is. Points that are not positive
/// are passed over; nothing unless two different x are left.
std::optional<PowerLaw> fit_power_law(std::span<const ChartPoint> points);

}  // namespace wardsim
