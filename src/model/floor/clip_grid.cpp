#include "model/floor/clip_grid.h"

#include <algorithm>
#include <cmath>

namespace wardsim {

ClipperLib::Paths ClipGrid::to_paths(const Rings& region) const {
  ClipperLib::Paths paths;
  for (const Polygon& ring : region) {
    ClipperLib::Path& path = paths.emplace_back();
    for (const Vec2 corner : ring)
      path.emplace_back(std::llround(corner.x * steps_per_m_), std::llround(corner.y * steps_per_m_));
  }
  return paths;
}

Polygon ClipGrid::to_ring(const ClipperLib::Path& path) const {
  Polygon ring;
  for (const ClipperLib::IntPoint& point : path) ring.push_back(Vec2(point.X, point.Y) / steps_per_m_);
  return ring;
}

Rings ClipGrid::to_rings(const ClipperLib::Paths& paths) const {
  Rings region(paths.size());
  std::ranges::transform(paths, region.begin(), [&](const ClipperLib::Path& path) { return to_ring(path); });
  return region;
}

Rings ClipGrid::combined(ClipperLib::ClipType how, const Rings& first, const Rings& second) const {
  ClipperLib::Clipper engine;
  engine.AddPaths(to_paths(first), ClipperLib::ptSubject, true);
  engine.AddPaths(to_paths(second), ClipperLib::ptClip, true);
  ClipperLib::Paths result;
  engine.Execute(how, result, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
  return to_rings(result);
}

ClipperLib::Paths ClipGrid::offset(const Rings& region, float by_m, double mitre_limit) const {
  ClipperLib::ClipperOffset engine(mitre_limit);
  engine.AddPaths(to_paths(region), ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
  ClipperLib::Paths result;
  engine.Execute(result, by_m * steps_per_m_);
  return result;
}

}  // namespace wardsim
