// A floor from a file, and where its plan lies in the file's own coordinates.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <glm/vec2.hpp>

#include "base/result.h"
#include "model/floor/floor.h"

namespace wardsim {

constexpr double kWidestFloorM = 4000;
constexpr std::size_t kMostFloorCorners = 10'000;

/// Map coordinates are too large for a float, so the plan is kept round an origin in the floor's middle.
struct MappedFloor {
  Floor floor;
  glm::dvec2 origin{0};

  Vec2 to_plan(glm::dvec2 point) const { return {point - origin}; }
  glm::dvec2 to_file(Vec2 point) const { return origin + glm::dvec2(point); }
};

/// Takes POLYGON, MULTIPOLYGON and GEOMETRYCOLLECTION in any winding. Polygons that touch or overlap are
/// joined. `file` is for messages.
Result<MappedFloor> floor_from_wkt(std::string_view text, const std::string& file);
Result<MappedFloor> read_floor(const std::filesystem::path& path);

}  // namespace wardsim
