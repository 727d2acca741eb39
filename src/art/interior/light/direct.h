// Light straight from the lamps and the sun.
#pragma once

#include <vector>

#include "art/interior/light/chart.h"
#include "art/interior/light/tracer.h"
#include "art/interior/shapes/model.h"

namespace wardsim::interior {

/// Neighbouring samples take turns through this many sets of rays, which smooth() then merges.
constexpr int kRaySets = 16;

/// The exact share of a sample's sky that a lamp fills, if nothing is in the way.
float form_factor(const Lamp& lamp, const Sample& sample);

/// A sample's Sample::sun.
float sunlight(const Tracer& tracer, Vec3 to_sun, const Sample& sample);

/// Knows which lamps reach each part of the plan, so that a larger ward costs no more for each sample.
class Lamps {
 public:
  Lamps(const std::vector<Lamp>& lamps, const Bounds& plan);

  /// Exact light times sampled visibility, so that noise shows only inside a penumbra.
  Vec3 light(const Tracer& tracer, const Sample& sample, int rays, int ray_set) const;

 private:
  struct Reaching {
    Lamp lamp;
    float reach_m = 0;
  };

  glm::ivec2 cell_of(Vec2 point) const;

  Vec2 origin_;
  glm::ivec2 size_;
  std::vector<std::vector<Reaching>> cells_;
};

}  // namespace wardsim::interior
