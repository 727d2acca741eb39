#include <algorithm>

#include "model/import/shell.h"

namespace wardsim::importing {
namespace {

/// Fewer corners than a ward allows, so that sight is cut off at more places.
constexpr std::size_t kMostAreaCorners = 48;
constexpr float kLeastAreaM2 = 0.6f;

/// A line to cut along, and how good a place it is.
struct Cut {
  Vec2 across{0};  ///< Of unit length, square to the line.
  float offset_m = 0;
  float merit = 0;
};

/// Between each two corners, in order along `across`. The best cuts open a hole, halve the corners, and keep
/// clear of them.
void add_cuts(const FloorPart& part, Vec2 across, const std::vector<SketchedOpening>& openings,
              std::vector<Cut>& cuts) {
  const Rings rings = rings_of(part);
  std::vector<float> stops;
  std::vector<Segment> spans;
  for (const Segment& edge : edges_of(rings)) stops.push_back(glm::dot(edge.a, across));
  const std::size_t corners = stops.size();
  for (const SketchedOpening& opening : openings)
    if (distance_to_edge(rings, opening.span.middle()) < 0.05f) {
      spans.push_back(opening.span);
      stops.insert(stops.end(), {glm::dot(opening.span.a, across), glm::dot(opening.span.b, across)});
    }
  std::ranges::sort(stops);
  for (std::size_t i = 1; i < stops.size(); ++i) {
    const float offset_m = (stops[i - 1] + stops[i]) / 2;
    const auto is_cut = [&](const Segment& line) {
      return (glm::dot(line.a, across) < offset_m) != (glm::dot(line.b, across) < offset_m);
    };
    if (stops[i] - stops[i - 1] < 0.04f || std::ranges::any_of(spans, is_cut)) continue;
    const bool opens_hole = std::ranges::any_of(edges_of(part.holes), is_cut);
    const float balance = static_cast<float>(std::min(i, stops.size() - i)) / corners;
    cuts.push_back({across, offset_m,
                    (opens_hole ? 2.f : 0.f) + 2 * balance + std::min(stops[i] - stops[i - 1], 1.5f) / 2});
  }
}

std::vector<FloorPart> cut_in_two(const FloorPart& part, const Cut& cut) {
  const Rings rings = rings_of(part);
  const auto [low, high] = bounds_of(part.outline);
  const float reach_m = glm::distance(low, high) + 1;
  const Vec2 middle = low + cut.across * (cut.offset_m - glm::dot(low, cut.across));
  const Rings side{band_along(
      {middle + left_of(cut.across) * reach_m, middle - left_of(cut.across) * reach_m}, 0, reach_m)};
  std::vector<FloorPart> pieces = parts_of(shared(rings, side));
  std::ranges::move(parts_of(without(rings, side)), std::back_inserter(pieces));
  return pieces;
}

void split(const FloorPart& part, const std::vector<SketchedOpening>& openings, std::vector<Polygon>& areas) {
  std::vector<Cut> cuts;
  if (!part.holes.empty() || part.outline.size() > kMostAreaCorners) {
    const Vec2 grain = std::ranges::max(edges_of({part.outline}), {}, &Segment::length).direction();
    for (const Vec2 across : {grain, left_of(grain), glm::normalize(grain + left_of(grain))}) {
      add_cuts(part, across, openings, cuts);
      // A slanting cut is the last resort.
      if (across == left_of(grain))
        for (Cut& cut : cuts) cut.merit += 1.9f;
    }
  }
  std::ranges::stable_sort(cuts, std::greater{}, &Cut::merit);
  for (const Cut& cut : cuts) {
    const std::vector<FloorPart> pieces = cut_in_two(part, cut);
    if (pieces.size() < 2 || std::ranges::any_of(pieces, [](const FloorPart& piece) {
          return area_m2(rings_of(piece)) < kLeastAreaM2;
        }))
      continue;
    for (const FloorPart& piece : pieces) split(piece, openings, areas);
    return;
  }
  if (signed_area(part.outline) >= kLeastAreaM2) areas.push_back(part.outline);
}

}  // namespace

std::vector<Polygon> split_into_areas(const Rings& region, const std::vector<SketchedOpening>& openings) {
  std::vector<Polygon> areas;
  for (const FloorPart& part : parts_of(region)) split(part, openings, areas);
  return areas;
}

}  // namespace wardsim::importing
