// The floor that people can walk on.
#pragma once

#include <vector>

#include "base/geometry.h"

namespace wardsim {

/// Half an adult's shoulder width.
constexpr float kBodyRadiusM = 0.22f;

/// One connected piece. The free floor is on the left of every edge: the outline runs anticlockwise and the
/// holes clockwise.
struct FloorPart {
  Polygon outline;
  std::vector<Polygon> holes;
};

/// Parts do not overlap, and no ring crosses itself or another.
struct Floor {
  std::vector<FloorPart> parts;
};

}  // namespace wardsim
