// Baking the shade that a mesh casts on itself.
#pragma once

#include <memory>

#include "art/people/mesh.h"

struct RTCDeviceTy;

namespace wardsim::people {

/// Any number of threads may share one.
class OcclusionBaker {
 public:
  OcclusionBaker();

  /// Sets each vertex's openness, from what lies within 14 cm of it in `mesh` and `neighbours`. Rays start
  /// ray_lift_m above a vertex, so that a pocket does not blacken the large triangles under it.
  Mesh baked(Mesh mesh, const Mesh& neighbours = {}) const;

 private:
  std::unique_ptr<RTCDeviceTy, void (*)(RTCDeviceTy*)> device_;
};

}  // namespace wardsim::people
