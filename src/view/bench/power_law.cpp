#include "view/bench/power_law.h"

#include <cmath>
#include <vector>

namespace wardsim {

double PowerLaw::at(double x) const { return factor * std::pow(x, exponent); }

std::optional<PowerLaw> fit_power_law(std::span<const ChartPoint> points) {
  std::vector<ChartPoint> logs;
  for (const auto [x, y] : points)
    if (x > 0 && y > 0) logs.push_back({std::log(x), std::log(y)});
  const auto count = static_cast<double>(logs.size());
  ChartPoint mean;
  for (const auto [x, y] : logs) mean = {mean.x + x / count, mean.y + y / count};
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (const auto [x, y] : logs) {
    xx += (x - mean.x) * (x - mean.x);
    xy += (x - mean.x) * (y - mean.y);
    yy += (y - mean.y) * (y - mean.y);
  }
  constexpr double kNoSpread = 1e-18;
  if (xx < kNoSpread) return std::nullopt;
  const double exponent = xy / xx;
  return PowerLaw{std::exp(mean.y - exponent * mean.x), exponent, yy < kNoSpread ? 1 : xy * xy / (xx * yy)};
}

}  // namespace wardsim
