// A sensitive area: the place on a component that must be cleaned, and the way to go over it. All is local to
// the component's Surface::frame.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/geometry.h"

namespace wardsim::cleaning {

enum class AreaKind { Point, Segment, Arc, Curve };
constexpr std::array<std::string_view, 4> kAreaKindNames{"point", "segment", "arc", "curve"};

struct Area {
  AreaKind kind = AreaKind::Point;
  std::string name;
  Vec3 start{0};
  Vec3 end{0};
  /// How near the start and the end count as reached, and how far a segment or an arc may be strayed from.
  float tolerance_m = 0;

  // An arc or a curve turns about the line along z through `centre`, anticlockwise if `sweep_rad` is
  // positive.
  Vec3 centre{0};
  float sweep_rad = 0;
  float tolerance_rad = 0;  ///< How far a curve may be strayed from, seen from the middle of its sphere.

  float length_m() const;
  /// From the start at 0 to the end at 1.
  Vec3 point_along(float share) const;
  /// How far along it a point is: below 0 before the start, above length_m() past the end. Of the answers
  /// that a circle gives, the one nearest to `near_m`.
  float progress_m(Vec3 point, float near_m) const;
  /// How far to the side a point is, as a share of the tolerance: 1 or more is a deviation.
  float straying(Vec3 point) const;
};

}  // namespace wardsim::cleaning
