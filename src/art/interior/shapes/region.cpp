#include "art/interior/shapes/region.h"

#include <algorithm>
#include <cmath>

#include <clipper.hpp>
#include <glm/common.hpp>

namespace wardsim::interior {
namespace {

constexpr float kClipperUnitM = 1.f / 4096;

ClipperLib::Paths to_paths(const Region& region) {
  ClipperLib::Paths paths;
  for (const Polygon& ring : region) {
    ClipperLib::Path& path = paths.emplace_back();
    for (const Vec2 point : ring)
      path.emplace_back(std::lround(point.x / kClipperUnitM), std::lround(point.y / kClipperUnitM));
  }
  return paths;
}

Region to_region(const ClipperLib::Paths& paths) {
  Region region;
  for (const ClipperLib::Path& path : paths) {
    Polygon& ring = region.emplace_back();
    for (const ClipperLib::IntPoint point : path) ring.push_back(Vec2(point.X, point.Y) * kClipperUnitM);
  }
  return region;
}

Region combine(const Region& first, const Region& second, ClipperLib::ClipType operation) {
  ClipperLib::Clipper clipper;
  clipper.AddPaths(to_paths(first), ClipperLib::ptSubject, true);
  clipper.AddPaths(to_paths(second), ClipperLib::ptClip, true);
  ClipperLib::Paths result;
  clipper.Execute(operation, result, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
  return to_region(result);
}

/// An edge's heights at the left and right of a slab.
using Crossing = Vec2;

/// The edges of `region` that span the slab, from the bottom up. They pair off into trapezoids.
std::vector<Crossing> crossings_of(const Region& region, float left, float right) {
  std::vector<Crossing> crossings;
  for (const Polygon& ring : region)
    for (std::size_t i = 0; i < ring.size(); ++i) {
      Segment edge = edge_of(ring, i);
      if (edge.a.x > edge.b.x) std::swap(edge.a, edge.b);
      if (edge.a.x > left || edge.b.x < right) continue;
      const Vec2 along = (Vec2(left, right) - edge.a.x) / (edge.b.x - edge.a.x);
      crossings.push_back(glm::round((edge.a.y + along * (edge.b.y - edge.a.y)) / kClipperUnitM) *
                          kClipperUnitM);
    }
  std::ranges::sort(crossings, {}, [](Crossing crossing) { return crossing.x + crossing.y; });
  return crossings;
}

/// A vertical line through a corner, with every height at which a trapezoid meets it.
struct Cut {
  float x = 0;
  std::vector<float> heights;

  std::span<const float> between(float low, float high) const {
    return {std::ranges::lower_bound(heights, low), std::ranges::upper_bound(heights, std::max(low, high))};
  }
};

void sort_unique(std::vector<float>& values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
}

std::vector<Cut> cuts_through(std::span<const Region> regions) {
  std::vector<float> xs;
  for (const Region& region : regions)
    for (const Polygon& ring : region)
      for (const Vec2 corner : ring) xs.push_back(corner.x);
  sort_unique(xs);
  std::vector<Cut> cuts(xs.size());
  for (std::size_t i = 0; i < xs.size(); ++i) cuts[i].x = xs[i];
  for (std::size_t i = 0; i + 1 < xs.size(); ++i)
    for (const Region& region : regions)
      for (const Crossing crossing : crossings_of(region, xs[i], xs[i + 1])) {
        cuts[i].heights.push_back(crossing.x);
        cuts[i + 1].heights.push_back(crossing.y);
      }
  for (Cut& cut : cuts) sort_unique(cut.heights);
  return cuts;
}

/// Laces a trapezoid through every corner on its two upright sides.
void lace(const Cut& left, const Cut& right, Crossing bottom, Crossing top,
          std::vector<Triangle>& triangles) {
  std::span<const float> lefts = left.between(bottom.x, top.x);
  std::span<const float> rights = right.between(bottom.y, top.y);
  while (lefts.size() > 1 || rights.size() > 1) {
    const bool up_left = rights.size() == 1 || (lefts.size() > 1 && lefts[1] < rights[1]);
    const Vec2 next = up_left ? Vec2(left.x, lefts[1]) : Vec2(right.x, rights[1]);
    triangles.push_back({Vec2(left.x, lefts[0]), Vec2(right.x, rights[0]), next});
    std::span<const float>& climbed = up_left ? lefts : rights;
    climbed = climbed.subspan(1);
  }
}

}  // namespace

Polygon polygon_of(const Rect& rect) {
  return {rect.low, {rect.high.x, rect.low.y}, rect.high, {rect.low.x, rect.high.y}};
}

Polygon strip_along(const Segment& segment, float from_m, float to_m) {
  const Vec2 left = left_of(segment.direction());
  return {segment.a + left * from_m, segment.b + left * from_m, segment.b + left * to_m,
          segment.a + left * to_m};
}

Region unite(const Region& first, const Region& second) {
  return combine(first, second, ClipperLib::ctUnion);
}

Region subtract(const Region& region, const Region& cut) {
  return combine(region, cut, ClipperLib::ctDifference);
}

Region overlap(const Region& first, const Region& second) {
  return combine(first, second, ClipperLib::ctIntersection);
}

Region grow(const Region& region, float distance_m) {
  ClipperLib::ClipperOffset offset(4);
  offset.AddPaths(to_paths(region), ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
  ClipperLib::Paths result;
  offset.Execute(result, distance_m / kClipperUnitM);
  ClipperLib::CleanPolygons(result, 4);
  std::erase_if(result, [](const ClipperLib::Path& path) { return path.empty(); });
  return to_region(result);
}

float area_of(const Region& region) {
  float area = 0;
  for (const Polygon& ring : region) area += signed_area(ring);
  return area;
}

bool covers(const Region& region, Vec2 point) {
  return std::ranges::count_if(region, [&](const Polygon& ring) { return contains(ring, point); }) % 2 == 1;
}

Rect extent_of(const Region& region) {
  Rect extent{region.front().front(), region.front().front()};
  for (const Polygon& ring : region)
    for (const Vec2 corner : ring) extent = {glm::min(extent.low, corner), glm::max(extent.high, corner)};
  return extent;
}

std::vector<std::vector<Triangle>> triangulate(std::span<const Region> regions) {
  const std::vector<Cut> cuts = cuts_through(regions);
  std::vector<std::vector<Triangle>> triangles(regions.size());
  for (std::size_t r = 0; r < regions.size(); ++r)
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
      const std::vector<Crossing> crossings = crossings_of(regions[r], cuts[i].x, cuts[i + 1].x);
      for (std::size_t c = 0; c + 1 < crossings.size(); c += 2)
        lace(cuts[i], cuts[i + 1], crossings[c], crossings[c + 1], triangles[r]);
    }
  return triangles;
}

}  // namespace wardsim::interior
