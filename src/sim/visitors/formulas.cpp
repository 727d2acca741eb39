#include "sim/visitors/formulas.h"

#include <algorithm>
#include <cmath>

namespace wardsim::visiting {
namespace {

constexpr float kNeighbourGapM = 0.6f;
/// Leaves room to walk out between two rows.
constexpr float kRowGapM = 0.95f;
constexpr float kQualityLossPerPlace = 0.05f;
constexpr double kSecondsPerFatigue = 300;

}  // namespace

double order_value(double preference, double popularity, double distance_m) {
  const double counted_m = std::max(distance_m, kLeastDistanceM);
  return preference * popularity / (counted_m * counted_m);
}

double stay_s(double preference, double popularity, double quality, double fatigue) {
  return preference * popularity * quality / std::log(std::max(fatigue, kRestedFatigue));
}

double fatigue_after(double time_inside_s) { return kRestedFatigue + time_inside_s / kSecondsPerFatigue; }

std::vector<Berth> ideal_view_points(const Appeal& appeal) {
  constexpr float kRounding = 1e-4f;
  std::vector<Berth> berths;
  const auto add = [&](float radius_m, float off_centre_rad) {
    const auto better = static_cast<int>(berths.size());
    berths.push_back(
        {appeal.placement.apply(Placement{direction_of(off_centre_rad) * radius_m, off_centre_rad + kPi}),
         better + 1, 1 / (1 + kQualityLossPerPlace * better)});
  };
  for (int row = 0; appeal.near_m + row * kRowGapM <= appeal.far_m + kRounding; ++row) {
    const float radius_m = appeal.near_m + row * kRowGapM;
    const float step_rad = 2 * std::asin(std::min(kNeighbourGapM / (2 * radius_m), 1.f));
    // Round a free-standing thing, the two sides must not meet at its back.
    const float limit_rad = std::min(appeal.angle_rad / 2, kPi - step_rad / 2) + kRounding;
    add(radius_m, 0);
    for (int step = 1; step * step_rad <= limit_rad; ++step) {
      add(radius_m, step * step_rad);
      add(radius_m, -step * step_rad);
    }
  }
  return berths;
}

}  // namespace wardsim::visiting
