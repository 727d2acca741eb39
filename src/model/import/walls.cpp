// Plans that show walls, or the floor between them, rather than rooms.
#include <algorithm>

#include "model/import/spaces.h"

namespace wardsim::importing {
namespace {

constexpr float kThickestWallM = 0.6f;
constexpr float kNarrowestGapM = 0.6f;
constexpr float kWidestGapM = 2.05f;

Polygon anticlockwise(Polygon ring) {
  if (signed_area(ring) < 0) std::ranges::reverse(ring);
  return ring;
}

/// A thin outline is a wall's body. Any other line is a wall, or one face of one.
Rings drawn_walls(const std::vector<Figure>& figures) {
  constexpr float kHalfLineM = 0.05f;
  Rings bodies;
  for (const Figure& figure : figures) {
    std::vector<Segment> edges = edges_of({figure.points});
    if (!figure.closed) edges.pop_back();
    if (figure.closed && !figure.is_hole && grown({anticlockwise(figure.points)}, -kThickestWallM).empty()) {
      bodies.push_back(anticlockwise(figure.points));
      continue;
    }
    for (const Segment& edge : edges) {
      const Vec2 overrun = edge.direction() * kHalfLineM;
      bodies.push_back(band_along({edge.a - overrun, edge.b + overrun}, -kHalfLineM, kHalfLineM));
    }
  }
  return united(bodies);
}

/// All that the walls enclose, once their doors are shut.
Rings envelope_of(const Rings& walls) {
  Rings swollen = grown(walls, kWidestGapM / 2);
  std::erase_if(swollen, [](const Polygon& ring) { return signed_area(ring) < 0; });
  return grown(united(swollen), -kWidestGapM / 2);
}

/// An outline inside another is a hole in it.
Rings drawn_floor(const std::vector<Figure>& figures) {
  std::vector<Polygon> rings;
  for (const Figure& figure : figures)
    if (figure.closed) rings.push_back(anticlockwise(figure.points));
  std::ranges::stable_sort(rings, std::greater{}, [](const Polygon& ring) { return signed_area(ring); });
  Rings floor;
  for (const Polygon& ring : rings)
    floor = area_m2(without({ring}, floor)) < 0.01f ? without(floor, {ring}) : united(floor, {ring});
  return floor;
}

float distance_ahead(const std::vector<Segment>& edges, Vec2 from, Vec2 direction) {
  constexpr float kFarM = 2 * kWidestGapM;
  float share = 1;
  for (const Segment& edge : edges)
    share =
        std::min(share, intersection({from + direction * 0.01f, from + direction * kFarM}, edge).value_or(1));
  return 0.01f + share * (kFarM - 0.01f);
}

}  // namespace

Rings free_floor(const Plan& plan) {
  constexpr float kCavityM = 0.45f;
  const Rings walls = drawn_walls(plan[LayerRole::Walls]);
  const Rings drawn = drawn_floor(plan[LayerRole::Floor]);
  const Rings floor = without(drawn.empty() ? envelope_of(walls) : drawn, walls);
  Rings cleaned;
  for (const FloorPart& part : parts_of(shared(floor, without_slits(floor, kCavityM))))
    std::ranges::copy(rings_of(part), std::back_inserter(cleaned));
  return cleaned;
}

std::vector<Polygon> doorway_gaps(const Rings& floor) {
  const std::vector<Segment> edges = edges_of(floor);
  std::vector<Polygon> gaps;
  for (const Polygon& ring : floor)
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Segment end = edge_of(ring, (i + 1) % ring.size());
      const Vec2 before = edge_of(ring, i).direction();
      const Vec2 after = edge_of(ring, (i + 2) % ring.size()).direction();
      if (end.length() > kThickestWallM || cross(before, end.direction()) > -0.7f ||
          cross(end.direction(), after) > -0.7f)
        continue;
      // Along the wall's longer face, since its end may be drawn askew.
      const Vec2 onward =
          edge_of(ring, i).length() > edge_of(ring, (i + 2) % ring.size()).length() ? before : -after;
      const Vec2 inset = end.direction() * std::min(0.01f, end.length() / 4);
      const float gap_m =
          std::min({distance_ahead(edges, end.a + inset, onward), distance_ahead(edges, end.middle(), onward),
                    distance_ahead(edges, end.b - inset, onward)});
      const bool is_known = std::ranges::any_of(gaps, [&](const Polygon& gap) {
        return distance_to({(gap[0] + gap[1]) / 2.f, (gap[2] + gap[3]) / 2.f},
                           end.middle() + onward * gap_m / 2.f) < 0.2f;
      });
      if (gap_m >= kNarrowestGapM && gap_m <= kWidestGapM && !is_known)
        gaps.push_back({end.a, end.b, end.b + onward * gap_m, end.a + onward * gap_m});
    }
  return gaps;
}

}  // namespace wardsim::importing
