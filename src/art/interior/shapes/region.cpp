#include "art/interior/shapes/region.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "model/floor/clip_grid.h"

namespace wardsim::interior {
namespace {

/// Finer than the floor's, and a power of two, so that every corner is exact as a float.
constexpr float kCornerStepsPerM = 4096;
constexpr ClipGrid kCornerGrid(kCornerStepsPerM);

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
      crossings.push_back(glm::round((edge.a.y + along * (edge.b.y - edge.a.y)) * kCornerStepsPerM) /
                          kCornerStepsPerM);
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
  return band_along(segment, from_m, to_m);
}

Region unite(const Region& first, const Region& second) {
  return kCornerGrid.combined(ClipperLib::ctUnion, first, second);
}

Region subtract(const Region& region, const Region& cut) {
  return kCornerGrid.combined(ClipperLib::ctDifference, region, cut);
}

Region overlap(const Region& first, const Region& second) {
  return kCornerGrid.combined(ClipperLib::ctIntersection, first, second);
}

Region grow(const Region& region, float distance_m) {
  ClipperLib::Paths result = kCornerGrid.offset(region, distance_m, 4);
  ClipperLib::CleanPolygons(result, 4);
  std::erase_if(result, [](const ClipperLib::Path& path) { return path.empty(); });
  return kCornerGrid.to_rings(result);
}

float area_of(const Region& region) { return area_m2(region); }

bool covers(const Region& region, Vec2 point) { return is_within(region, point); }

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
