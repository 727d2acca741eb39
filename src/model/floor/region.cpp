#include "model/floor/region.h"

#include <algorithm>
#include <limits>

#include "model/floor/clip_grid.h"

namespace wardsim {
namespace {

namespace clip = ClipperLib;

constexpr ClipGrid kMillimetres(1000);

Polygon cleaned_ring(clip::Path path) {
  clip::CleanPolygon(path, 3);
  return kMillimetres.to_ring(path);
}

}  // namespace

Rings united(const Rings& first, const Rings& second) {
  return kMillimetres.combined(clip::ctUnion, first, second);
}
Rings without(const Rings& region, const Rings& cut) {
  return kMillimetres.combined(clip::ctDifference, region, cut);
}
Rings shared(const Rings& first, const Rings& second) {
  return kMillimetres.combined(clip::ctIntersection, first, second);
}

Rings grown(const Rings& region, float by_m) {
  return kMillimetres.to_rings(kMillimetres.offset(region, by_m, 8));
}

Rings without_slits(const Rings& region, float width_m) {
  return grown(grown(region, -width_m / 2), width_m / 2);
}

std::vector<FloorPart> parts_of(const Rings& region) {
  clip::Clipper engine(clip::ioStrictlySimple);
  engine.AddPaths(kMillimetres.to_paths(region), clip::ptSubject, true);
  clip::PolyTree tree;
  engine.Execute(clip::ctUnion, tree, clip::pftNonZero);
  std::vector<FloorPart> parts;
  for (const clip::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
    if (node->IsHole()) continue;
    FloorPart part{cleaned_ring(node->Contour)};
    for (const clip::PolyNode* hole : node->Childs) part.holes.push_back(cleaned_ring(hole->Contour));
    std::erase(part.holes, Polygon());
    if (!part.outline.empty()) parts.push_back(std::move(part));
  }
  return parts;
}

Rings rings_of(const FloorPart& part) {
  Rings rings{part.outline};
  rings.insert(rings.end(), part.holes.begin(), part.holes.end());
  return rings;
}

float area_m2(const Rings& region) {
  float sum = 0;
  for (const Polygon& ring : region) sum += signed_area(ring);
  return sum;
}

bool is_within(const Rings& region, Vec2 point) {
  return std::ranges::count_if(region, [&](const Polygon& ring) { return contains(ring, point); }) % 2 == 1;
}

float distance_to_edge(const Rings& region, Vec2 point) {
  float nearest_m = std::numeric_limits<float>::max();
  for (const Polygon& ring : region)
    for (std::size_t i = 0; i < ring.size(); ++i)
      nearest_m = std::min(nearest_m, distance_to(edge_of(ring, i), point));
  return nearest_m;
}

Vec2 roomiest_point(const Rings& region) {
  constexpr int kSteps = 24;
  const auto [low, high] =
      bounds_of(std::ranges::max(region, {}, [](const Polygon& ring) { return signed_area(ring); }));
  Vec2 best = (low + high) / 2.f;
  float best_score = std::numeric_limits<float>::lowest();
  for (int row = 1; row < kSteps; ++row)
    for (int column = 1; column < kSteps; ++column) {
      const Vec2 point = low + (high - low) * Vec2(column, row) / static_cast<float>(kSteps);
      if (!is_within(region, point)) continue;
      // Along a corridor of one width, the middle wins.
      const float score = distance_to_edge(region, point) - 0.001f * glm::distance(point, (low + high) / 2.f);
      if (score <= best_score) continue;
      best = point;
      best_score = score;
    }
  return best;
}

Polygon band_along(const Segment& segment, float from_m, float to_m) {
  const Vec2 left = left_of(segment.direction());
  return {segment.a + left * from_m, segment.b + left * from_m, segment.b + left * to_m,
          segment.a + left * to_m};
}

}  // namespace wardsim
