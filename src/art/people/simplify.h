// From a dense mesh to one that can be drawn.
#pragma once

#include <functional>

#include "art/people/mesh.h"

namespace wardsim::people {

/// Where the simplifier is to think that a vertex lies: magnify what matters, and bend what must bend.
using SeenAs = std::function<Vec3(const Vertex&)>;

/// About `triangles` triangles, on a choice of the same vertices.
Mesh simplified(Mesh mesh, int triangles, const SeenAs& seen_as = {});

/// A ripple along y for a SeenAs. It leaves rings along a straight limb, instead of slivers of its whole
/// length.
inline Vec3 rippled(const Vertex& vertex, float height_m, float wavelength_m) {
  return vertex.position + vertex.normal * height_m * std::cos(vertex.position.y * 2 * kPi / wavelength_m);
}

}  // namespace wardsim::people
