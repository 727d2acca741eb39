// Flat areas of any shape, with holes. Corners are rounded to the millimetre.
#pragma once

#include <vector>

#include "base/geometry.h"
#include "model/floor/floor.h"

namespace wardsim {

/// Outlines run anticlockwise, and holes clockwise.
using Rings = std::vector<Polygon>;

Rings united(const Rings& first, const Rings& second = {});
Rings without(const Rings& region, const Rings& cut);
Rings shared(const Rings& first, const Rings& second);
/// Shrinks for a negative distance. Corners stay sharp.
Rings grown(const Rings& region, float by_m);
/// Less every part that is narrower than `width_m`.
Rings without_slits(const Rings& region, float width_m);

/// The connected pieces, without corners that are within 3 mm of a straight line.
std::vector<FloorPart> parts_of(const Rings& region);
Rings rings_of(const FloorPart& part);

float area_m2(const Rings& region);
bool is_within(const Rings& region, Vec2 point);
/// To the nearest edge, from inside or outside.
float distance_to_edge(const Rings& region, Vec2 point);
/// Near the point that is farthest from every edge. The region must not be empty.
Vec2 roomiest_point(const Rings& region);
/// The rectangle on `segment` that reaches from `from_m` to `to_m` on its left.
Polygon band_along(const Segment& segment, float from_m, float to_m);

}  // namespace wardsim
