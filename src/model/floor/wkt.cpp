#include "model/floor/wkt.h"

#include <fmt/format.h>

namespace wardsim {
namespace {

std::string ring_to_wkt(const Polygon& ring, glm::dvec2 origin) {
  std::string text = "(";
  for (std::size_t i = 0; i <= ring.size(); ++i) {
    const glm::dvec2 corner = origin + glm::dvec2(ring[i % ring.size()]);
    text += fmt::format("{}{:.4f} {:.4f}", i == 0 ? "" : ", ", corner.x, corner.y);
  }
  return text + ")";
}

std::string part_to_wkt(const FloorPart& part, glm::dvec2 origin) {
  std::string text = "(" + ring_to_wkt(part.outline, origin);
  for (const Polygon& hole : part.holes) text += ", " + ring_to_wkt(hole, origin);
  return text + ")";
}

}  // namespace

std::string floor_to_wkt(const Floor& floor, glm::dvec2 origin) {
  if (floor.parts.empty()) return "POLYGON EMPTY\n";
  if (floor.parts.size() == 1) return "POLYGON " + part_to_wkt(floor.parts.front(), origin) + "\n";
  std::string text;
  for (const FloorPart& part : floor.parts)
    text += (text.empty() ? "MULTIPOLYGON (" : ", ") + part_to_wkt(part, origin);
  return text + ")\n";
}

}  // namespace wardsim
