// Finding somewhere to stand.
#pragma once

#include <algorithm>
#include <optional>

#include "model/floor/walls.h"
#include "sim/crowd/body.h"
#include "sim/crowd/route.h"

namespace wardsim::walking {

/// The first place that `suits`, on rings that widen from `from_m` to `to_m` round `centre`.
template <class Test>
std::optional<Vec2> nearest_place(Vec2 centre, float from_m, float to_m, Test&& suits) {
  constexpr float kSpacingM = 0.04f;
  for (int ring = 1; from_m + ring * kSpacingM <= to_m; ++ring) {
    const float radius_m = from_m + ring * kSpacingM;
    const int places = std::min(static_cast<int>(2 * kPi * radius_m / kSpacingM), 160);
    for (int i = 0; i < places; ++i) {
      const Vec2 place = centre + direction_of(2 * kPi * i / places) * radius_m;
      if (suits(place)) return place;
    }
  }
  return std::nullopt;
}

/// The nearest place in sight of `point` where a body touches neither walls nor people.
std::optional<Vec2> vacant_place(Vec2 point, float radius_m, const Walls& walls, const Bodies& bodies);

/// Where to wait for a spot that is taken: close to it, and off the way there, which is also the way that
/// the other will leave by. `way` leads from the waiter to the spot.
std::optional<Vec2> waiting_place(BodyIndex waiter, Path way, const Walls& walls, const Bodies& bodies);

}  // namespace wardsim::walking
