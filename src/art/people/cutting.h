// Cutting a surface as a tailor cuts cloth.
#pragma once

#include "art/people/mesh.h"

namespace wardsim::people {

/// The part where `keep` is negative, with triangles split exactly on the border.
Mesh cut(const Mesh& mesh, const Field& keep);

/// Folds every open border inwards, so that cloth has thickness.
Mesh hemmed(Mesh mesh, float depth_m);

/// A dark inner face for the triangles that touch the region where `shows` is negative. Back faces are not
/// drawn, so without one a sleeve or a coat could be seen through.
Mesh lining_of(const Mesh& mesh, const Field& shows);

}  // namespace wardsim::people
