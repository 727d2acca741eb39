// The syntax of Well-Known Text. mapped_floor.h makes a floor of what this reads.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

namespace wardsim {

struct WktRing {
  std::vector<glm::dvec2> corners;  ///< None is repeated in a row, nor the first at the end.
  int line = 0;
};

/// The outline, then the holes.
using WktPolygon = std::vector<WktRing>;

struct WktShapes {
  std::vector<WktPolygon> polygons;
  std::vector<WktRing> lines;  ///< A point is a line of one corner, and a closed line repeats its first.
};

/// Every polygon in the text. Heights and measures are dropped. Throws a Refusal.
std::vector<WktPolygon> parse_wkt(std::string_view text, const std::string& file);
/// Likewise, but lines and points are taken too.
WktShapes parse_wkt_shapes(std::string_view text, const std::string& file);

}  // namespace wardsim
