#include "crowd_scenes/shortest_walk.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <polyclipping/clipper.hpp>

namespace wardsim {
namespace {

/// The rings round everywhere that a disc's centre can be. Their arcs are cut short, never long.
std::vector<Polygon> drawn_in(const Floor& floor, float radius_m) {
  constexpr float kScale = 1e4f;
  ClipperLib::ClipperOffset offset(2, 0.01 * kScale);
  const auto add = [&](const Polygon& ring) {
    ClipperLib::Path path;
    for (const Vec2 corner : ring)
      path.emplace_back(std::lround(corner.x * kScale), std::lround(corner.y * kScale));
    offset.AddPath(path, ClipperLib::jtRound, ClipperLib::etClosedPolygon);
  };
  for (const FloorPart& part : floor.parts) {
    add(part.outline);
    std::ranges::for_each(part.holes, add);
  }
  ClipperLib::Paths paths;
  offset.Execute(paths, -radius_m * kScale);
  std::vector<Polygon> rings;
  for (const ClipperLib::Path& path : paths) {
    Polygon& ring = rings.emplace_back();
    for (const ClipperLib::IntPoint corner : path) ring.push_back(Vec2(corner.X, corner.Y) / kScale);
  }
  return rings;
}

}  // namespace

float shortest_walk_m(const Floor& floor, Vec2 from, Vec2 to, float radius_m) {
  struct Stop {
    Vec2 position;
    float walked_m = std::numeric_limits<float>::infinity();
  };
  std::vector<Segment> edges;
  std::vector<Stop> open{{from, 0}, {to}};
  for (const Polygon& ring : drawn_in(floor, radius_m)) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Segment before = edges.emplace_back(edge_of(ring, i));
      const Vec2 after = edge_of(ring, (i + 1) % ring.size()).direction();
      if (cross(before.direction(), after) < -1e-3f)
        open.push_back({before.b + glm::normalize(before.direction() - after) * 0.002f});
    }
  }
  const auto least_in_all_m = [&](const Stop& stop) {
    return stop.walked_m + glm::distance(stop.position, to);
  };
  while (true) {
    const auto nearest = std::ranges::min_element(open, {}, least_in_all_m);
    const Stop here = *nearest;
    if (here.position == to || here.walked_m == std::numeric_limits<float>::infinity()) return here.walked_m;
    open.erase(nearest);
    for (Stop& stop : open) {
      const Segment leg{here.position, stop.position};
      const auto blocks = [&](const Segment& edge) { return intersection(leg, edge).has_value(); };
      if (here.walked_m + leg.length() < stop.walked_m && std::ranges::none_of(edges, blocks))
        stop.walked_m = here.walked_m + leg.length();
    }
  }
}

}  // namespace wardsim
