// Small meshes that are laid out directly, so that they stay crisp.
#pragma once

#include <functional>
#include <vector>

#include "art/people/mesh.h"

namespace wardsim::people {

/// A grid of quads. `at` takes u, from 0 to 1 across the columns, and a row from 0 to `rows`. With u to the
/// right and rows going up, it faces the viewer.
Mesh sheet(int columns, int rows, const std::function<Vertex(float u, int row)>& at);

/// A rectangle in a plane of constant z, facing +z.
Mesh card(Vec3 centre, Vec2 half, const Paint& paint);

Mesh tube(const std::vector<Vec3>& path, float radius_m, int segments, int sides, const Paint& paint);

/// Revolves (radius, height) pairs about y. They run upwards along an outer face.
Mesh lathe(const std::vector<Vec2>& outline, int sides, const Paint& paint);

/// A cylinder along y with flat ends.
Mesh rod(float radius_m, float from_y, float to_y, const Paint& paint, int sides = 8);

/// A box with crisp edges.
Mesh brick(Vec3 centre, Vec3 half, const Paint& paint);

Mesh two_sided(Mesh mesh);

Mesh globe(Vec3 centre, Vec3 radii, int sides, const Paint& paint);

}  // namespace wardsim::people
