// Smooth curves through tables of points.
#pragma once

#include <span>

#include "art/people/field.h"

namespace wardsim::people {

/// The row for `key`, between rows whose x holds a rising key. Beyond the table, its first or last row.
Vec4 profile(std::span<const Vec4> rows, float key);

/// A point of the curve through `points`, from t = 0 at the first to 1 at the last.
Vec3 along(std::span<const Vec3> points, float t);
/// Its unit tangent.
Vec3 heading_along(std::span<const Vec3> points, float t);

}  // namespace wardsim::people
