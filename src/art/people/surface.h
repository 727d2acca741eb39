// From a distance field to a dense mesh.
#pragma once

#include "art/people/mesh.h"

namespace wardsim::people {

/// Surface nets on a grid of `cell_m` between two corners; the mesh is open where it leaves that box. The
/// work follows the surface, at about three samples of the field a vertex. A separate piece under four cells
/// wide may be missed.
Mesh surface_of(const Field& field, Vec3 low, Vec3 high, float cell_m);

}  // namespace wardsim::people
