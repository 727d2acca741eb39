// Laying details on a mesh. They sit on its final triangles, so they neither sink nor float, and they take
// its weights.
#pragma once

#include <vector>

#include "art/people/mesh.h"

namespace wardsim::people {

/// The point of `mesh` that is seen at (x, y) from +z; if there is none, a point beside its nearest vertex.
Vertex front_of(const Mesh& mesh, Vec2 at);

/// A tapered line on the front of `mesh`, as dark as `depth`, from 0 to 1: a wrinkle or a fold of skin.
Mesh crease(const Mesh& mesh, const std::vector<Vec2>& path, float width_m, float depth, int segments);

}  // namespace wardsim::people
