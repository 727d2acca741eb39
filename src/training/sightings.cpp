#include "training/sightings.h"

#include <algorithm>

namespace wardsim {

bool can_see_hands(const Obstacles& obstacles, const Gaze& gaze, const std::array<Vec3, 2>& hands) {
  constexpr float kRangeM = 6;
  constexpr float kCosineOfHalfCone = std::numbers::sqrt2_v<float> / 2;
  return std::ranges::any_of(hands, [&](Vec3 hand) {
    const float distance_m = glm::distance(hand, gaze.eye);
    return distance_m <= kRangeM &&
           glm::dot(hand - gaze.eye, gaze.direction()) >= distance_m * kCosineOfHalfCone &&
           obstacles.is_clear(gaze.eye, hand);
  });
}

void Sightings::add(AgentId worker, Tick tick) {
  std::vector<Tick>& ticks = ticks_[worker];
  if (ticks.empty() || ticks.back() != tick) ticks.push_back(tick);
}

bool Sightings::has(AgentId worker, Tick tick) const {
  return std::ranges::binary_search(ticks_[worker], tick);
}

bool Sightings::witnessed(AgentId worker, Tick touch) const {
  constexpr Tick kBefore = 10 * kTicksPerSecond;
  const std::vector<Tick>& ticks = ticks_[worker];
  return has(worker, touch) &&
         std::ranges::lower_bound(ticks, touch) - std::ranges::lower_bound(ticks, touch - kBefore) >=
             kBefore / 2;
}

}  // namespace wardsim
