#include "sim/cleaning/speedometer.h"

#include <algorithm>
#include <utility>

namespace wardsim::cleaning {
namespace {

constexpr double kWindowS = 0.2;
/// Two poses may share a time.
constexpr double kBriefestS = 1e-3;

}  // namespace

std::optional<Speedometer::Reading> Speedometer::move_to(Vec3 point, double time_s) {
  recent_.push_back({time_s, recent_.empty() ? 0 : recent_.back().path_m + glm::distance(point_, point)});
  point_ = point;
  while (recent_.size() > 2 && time_s - recent_[1].time_s >= kWindowS) recent_.pop_front();
  return time_s - recent_.front().time_s >= kWindowS / 2 ? std::optional(read()) : std::nullopt;
}

std::optional<Speedometer::Reading> Speedometer::lift() {
  const std::optional<Reading> last =
      !recent_.empty() && recent_.back().path_m > read_to_m_ ? std::optional(read()) : std::nullopt;
  recent_.clear();
  read_to_m_ = 0;
  return last;
}

float Speedometer::speed_mps() const {
  if (recent_.empty()) return 0;
  return static_cast<float>((recent_.back().path_m - recent_.front().path_m) /
                            std::max(recent_.back().time_s - recent_.front().time_s, kBriefestS));
}

Speedometer::Reading Speedometer::read() {
  const double path_m = recent_.back().path_m;
  return {speed_mps(), path_m - std::exchange(read_to_m_, path_m)};
}

}  // namespace wardsim::cleaning
