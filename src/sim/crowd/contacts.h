// The rule that keeps bodies out of walls and out of each other, whatever they decide.
#pragma once

#include <vector>

#include "sim/crowd/surroundings.h"
#include "sim/crowd/walker.h"

namespace wardsim::walking {

/// In one tick a body may close all of its gap to a wall, and half of its gap to another body. Both keep to
/// that without knowing what the other does, so no order of stepping can make them overlap.
class Contacts {
 public:
  Contacts() { limits_.reserve(256); }

  /// The allowed step that is nearest to `step`. It is never longer.
  Vec2 allow(BodyIndex self, Walker& walker, Vec2 step, const Scene& scene);

 private:
  struct Limit {
    Vec2 toward{0};
    float most_m = 0;
  };

  void limit_by_walls(Walker& walker, float length_m, const Scene& scene);
  void limit_by_bodies(BodyIndex self, Walker& walker, float length_m, const Scene& scene);
  Vec2 nearest_within_limits(Vec2 step) const;

  std::vector<Limit> limits_;
};

}  // namespace wardsim::walking
