// The edges of a floor, indexed for questions of clearance.
#pragma once

#include <vector>

#include "base/geometry.h"
#include "model/floor/floor.h"

namespace wardsim {

class Walls {
 public:
  explicit Walls(const Floor& floor);

  bool on_floor(Vec2 point) const;
  /// To the nearest wall, or `limit_m` if that is nearer.
  float clearance_m(Vec2 point, float limit_m) const;
  /// Whether a body of this radius can walk the straight line.
  bool is_clear(const Segment& line, float radius_m) const;

 private:
  std::vector<Segment> edges_;
};

}  // namespace wardsim
