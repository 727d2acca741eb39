#include "model/floor/mapped_floor.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <polyclipping/clipper.hpp>

#include "base/encoding.h"
#include "base/files.h"
#include "model/floor/wkt_parser.h"

namespace wardsim {
namespace {

namespace clipper = ClipperLib;

/// Corners are rounded to this grid, on which Clipper and the test for crossings are exact.
constexpr double kUnitsPerM = 1e4;

glm::dvec2 middle_of(const std::vector<WktPolygon>& polygons, const std::string& file) {
  glm::dvec2 low(std::numeric_limits<double>::max());
  glm::dvec2 high = -low;
  std::size_t corners = 0;
  for (const WktPolygon& polygon : polygons) {
    for (const WktRing& ring : polygon) {
      corners += ring.corners.size();
      for (const glm::dvec2 corner : ring.corners) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
      }
    }
  }
  if (corners == 0)
    throw Refusal(
        {file, 0, "there is no polygon in it; a floor is written like POLYGON ((0 0, 8 0, 8 5, 0 5, 0 0))"});
  if (corners > kMostFloorCorners)
    throw Refusal({file, 0,
                   fmt::format("it has {} corners, and the limit is {}; simplify its curves", corners,
                               kMostFloorCorners)});
  const double width_m = std::max(high.x - low.x, high.y - low.y);
  if (width_m > kWidestFloorM)
    throw Refusal({file, 0,
                   fmt::format("it is {:.6g} m across, and the limit is {} m; coordinates must be in metres",
                               width_m, kWidestFloorM)});
  return glm::round(low + (high - low) / 2.);
}

clipper::cInt side_of(clipper::IntPoint a, clipper::IntPoint b, clipper::IntPoint point) {
  return (b.X - a.X) * (point.Y - a.Y) - (b.Y - a.Y) * (point.X - a.X);
}

bool differ_in_sign(clipper::cInt a, clipper::cInt b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

/// Where two edges of the ring pass through each other.
std::optional<glm::dvec2> edge_crossing(const clipper::Path& ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const clipper::IntPoint a = ring[i];
    const clipper::IntPoint b = ring[(i + 1) % ring.size()];
    for (std::size_t j = i + 2; j < ring.size(); ++j) {
      const clipper::IntPoint c = ring[j];
      const clipper::IntPoint d = ring[j + 1 == ring.size() ? 0 : j + 1];
      if (!differ_in_sign(side_of(a, b, c), side_of(a, b, d))) continue;
      const clipper::cInt from = side_of(c, d, a);
      const clipper::cInt to = side_of(c, d, b);
      if (differ_in_sign(from, to))
        return glm::mix(glm::dvec2(a.X, a.Y), glm::dvec2(b.X, b.Y),
                        static_cast<double>(from) / static_cast<double>(from - to));
    }
  }
  return std::nullopt;
}

/// A ring can also cross itself at one of its own corners. It then encloses floor in both windings.
std::optional<glm::dvec2> corner_crossing(const clipper::Path& ring) {
  clipper::Paths anticlockwise;
  clipper::Paths clockwise;
  clipper::SimplifyPolygon(ring, anticlockwise, clipper::pftPositive);
  clipper::SimplifyPolygon(ring, clockwise, clipper::pftNegative);
  if (anticlockwise.empty() || clockwise.empty()) return std::nullopt;
  for (const clipper::IntPoint corner : clockwise.front())
    for (const clipper::Path& loop : anticlockwise)
      if (clipper::PointInPolygon(corner, loop) < 0) return glm::dvec2(corner.X, corner.Y);
  return glm::dvec2(clockwise.front().front().X, clockwise.front().front().Y);
}

/// Checked, and anticlockwise. `name` is for messages.
clipper::Path path_of(const WktRing& ring, glm::dvec2 origin, const std::string& name,
                      const std::string& file) {
  clipper::Path path;
  for (const glm::dvec2 corner : ring.corners) {
    const glm::dvec2 units = (corner - origin) * kUnitsPerM;
    path.emplace_back(std::llround(units.x), std::llround(units.y));
  }
  if (path.size() < 3) throw Refusal({file, ring.line, name + " has fewer than three corners"});
  std::optional<glm::dvec2> crossing = edge_crossing(path);
  if (!crossing) crossing = corner_crossing(path);
  if (crossing) {
    const glm::dvec2 at = origin + *crossing / kUnitsPerM;
    throw Refusal({file, ring.line,
                   fmt::format("{} crosses itself at ({:.2f} {:.2f}); list its corners in order round it",
                               name, at.x, at.y)});
  }
  if (!clipper::Orientation(path)) clipper::ReversePath(path);
  return path;
}

clipper::Paths area_of(const WktPolygon& polygon, glm::dvec2 origin, std::size_t number,
                       const std::string& file) {
  clipper::Clipper cutter;
  cutter.AddPath(path_of(polygon.front(), origin, fmt::format("the outline of polygon {}", number), file),
                 clipper::ptSubject, true);
  for (std::size_t hole = 1; hole < polygon.size(); ++hole)
    cutter.AddPath(path_of(polygon[hole], origin, fmt::format("hole {} of polygon {}", hole, number), file),
                   clipper::ptClip, true);
  clipper::Paths area;
  cutter.Execute(clipper::ctDifference, area, clipper::pftNonZero, clipper::pftNonZero);
  return area;
}

Polygon ring_of(const clipper::Path& path) {
  Polygon ring;
  for (const clipper::IntPoint corner : path) ring.emplace_back(glm::dvec2(corner.X, corner.Y) / kUnitsPerM);
  return ring;
}

/// Grows the pieces by a hair and shrinks them again, which closes every seam between them.
Floor joined(const clipper::Paths& pieces, bool has_seams) {
  constexpr double kSeamUnits = 4;
  clipper::Paths whole = pieces;
  for (const double units : {kSeamUnits, -kSeamUnits}) {
    if (!has_seams) break;
    clipper::ClipperOffset offset(8);
    offset.AddPaths(whole, clipper::jtMiter, clipper::etClosedPolygon);
    offset.Execute(whole, units);
  }
  clipper::Clipper joiner(clipper::ioStrictlySimple);
  joiner.AddPaths(whole, clipper::ptSubject, true);
  clipper::PolyTree tree;
  joiner.Execute(clipper::ctUnion, tree, clipper::pftNonZero, clipper::pftNonZero);
  Floor floor;
  for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
    if (node->IsHole()) continue;
    FloorPart& part = floor.parts.emplace_back(FloorPart{.outline = ring_of(node->Contour)});
    for (const clipper::PolyNode* hole : node->Childs) part.holes.push_back(ring_of(hole->Contour));
  }
  return floor;
}

}  // namespace

Result<MappedFloor> floor_from_wkt(std::string_view text, const std::string& file) {
  return attempt([&] {
    const std::vector<WktPolygon> polygons = parse_wkt(text, file);
    MappedFloor map{.origin = middle_of(polygons, file)};
    clipper::Paths pieces;
    for (std::size_t i = 0; i < polygons.size(); ++i)
      std::ranges::move(area_of(polygons[i], map.origin, i + 1, file), std::back_inserter(pieces));
    map.floor = joined(pieces, polygons.size() > 1);
    if (map.floor.parts.empty())
      throw Refusal({file, 0, "it encloses no floor; coordinates must be in metres"});
    return map;
  });
}

Result<MappedFloor> read_floor(const std::filesystem::path& path) {
  return read_file(path).and_then(
      [&](std::string bytes) { return floor_from_wkt(to_utf8(std::move(bytes)), path.string()); });
}

}  // namespace wardsim
