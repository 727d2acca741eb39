#include "crowd_scenes/shortest_walk.h"

#include <algorithm>
#include <limits>

namespace wardsim {

float shortest_walk_m(const Floor& floor, Vec2 from, Vec2 to) {
  struct Stop {
    Vec2 position;
    float walked_m = std::numeric_limits<float>::infinity();
  };
  std::vector<Segment> edges;
  std::vector<Stop> open{{from, 0}, {to}};
  const auto add = [&](const Polygon& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Segment before = edges.emplace_back(edge_of(ring, i));
      const Vec2 after = edge_of(ring, (i + 1) % ring.size()).direction();
      if (cross(before.direction(), after) < -1e-3f)
        open.push_back({before.b + glm::normalize(before.direction() - after) * 0.002f});
    }
  };
  for (const FloorPart& part : floor.parts) {
    add(part.outline);
    std::ranges::for_each(part.holes, add);
  }
  while (true) {
    const auto nearest = std::ranges::min_element(open, {}, &Stop::walked_m);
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
