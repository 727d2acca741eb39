// Flat areas of any shape, with holes.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "art/interior/material.h"
#include "base/geometry.h"

namespace wardsim::interior {

/// Outlines run anticlockwise, and holes clockwise.
using Region = std::vector<Polygon>;
using Triangle = std::array<Vec2, 3>;

Polygon polygon_of(const Rect& rect);
/// The rectangle on `segment` that reaches from `from_m` to `to_m` on its left.
Polygon strip_along(const Segment& segment, float from_m, float to_m);

Region unite(const Region& first, const Region& second);
Region subtract(const Region& region, const Region& cut);
Region overlap(const Region& first, const Region& second);
/// Shrinks for a negative distance. Corners stay sharp.
Region grow(const Region& region, float distance_m);

float area_of(const Region& region);
bool covers(const Region& region, Vec2 point);
/// `region` must not be empty.
Rect extent_of(const Region& region);

/// Anticlockwise triangles for each of several regions that do not overlap. Neighbours share their corners,
/// so that no cracks show between them.
std::vector<std::vector<Triangle>> triangulate(std::span<const Region> regions);

}  // namespace wardsim::interior
