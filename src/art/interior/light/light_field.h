// All the light in a space. Bounces converge on coarse cells, and one last gather from them lights any point.
#pragma once

#include <span>
#include <vector>

#include "art/interior/light/direct.h"

namespace wardsim::interior {

struct Sun {
  Vec3 towards{0, 1, 0};
  Vec3 light{0};
};

struct Rays {
  int shadow = 0;
  int gather = 0;
};

class LightField {
 public:
  /// The lamps are turned up or down until the mean light on walls and floors is `level`, so that a room of
  /// any shape is well exposed. `models` must outlive it.
  LightField(std::span<const Model> models, const Sun& sun, float level);

  /// Sets a valid sample's light, or finds that it is buried.
  void light(Sample& sample, Rays rays, int ray_set) const;

 private:
  void gather(Sample& sample, int rays, int ray_set, float contact_shadow) const;
  Vec3 radiance_of(const Hit& hit) const;
  void expose(float level);

  std::vector<const Patch*> patches_;
  Tracer tracer_;
  Lamps lamps_;
  Sun sun_;
  std::vector<Chart> cells_;  ///< For each patch. Their direct light is before the gain.
  float gain_ = 1;
};

}  // namespace wardsim::interior
