#include "art/interior/building/wall.h"

#include <algorithm>
#include <optional>

#include <glm/common.hpp>

namespace wardsim::interior {
namespace {

std::vector<Run> runs_between(std::vector<Rect> obstacles, float length_m, float low_m, float high_m) {
  std::erase_if(obstacles, [&](const Rect& rect) { return rect.high.y <= low_m || rect.low.y >= high_m; });
  obstacles.push_back({{length_m, 0}, {length_m, 0}});
  std::ranges::sort(obstacles, {}, [](const Rect& rect) { return rect.low.x; });
  std::vector<Run> runs;
  float from_m = 0;
  for (const Rect& obstacle : obstacles) {
    if (obstacle.low.x > from_m + 0.01f) runs.push_back({from_m, obstacle.low.x});
    from_m = std::max(from_m, obstacle.high.x);
  }
  return runs;
}

std::vector<Rect> with_gaps(std::vector<Rect> rects, const std::vector<Gap>& gaps) {
  for (const Gap& gap : gaps) rects.push_back(gap.area);
  return rects;
}

}  // namespace

std::vector<Run> Wall::solid_runs(float low_m, float high_m) const {
  return runs_between(with_gaps({}, gaps), edge.length(), low_m, high_m);
}

std::vector<Run> Wall::free_runs(float low_m, float high_m) const {
  return runs_between(with_gaps(taken, gaps), edge.length(), low_m, high_m);
}

void Wall::make_way_for(const std::vector<Patch>& patches) {
  constexpr float kNearM = 0.3f;
  const Vec2 right = -edge.direction();
  for (const Patch& patch : patches) {
    std::optional<Rect> cover;
    for (const Vec3 position : patch.positions) {
      const Vec2 offset = to_plan(position) - edge.b;
      if (std::abs(cross(offset, right)) > kNearM) continue;
      const Vec2 at(glm::dot(offset, right), position.y);
      cover = cover ? Rect{glm::min(cover->low, at), glm::max(cover->high, at)} : Rect{at, at};
    }
    if (cover && cover->high.x > 0 && cover->low.x < edge.length()) taken.push_back(*cover);
  }
}

Segment span_of(const Opening& opening, const Polygon& outline) {
  const Segment edge = edge_of(outline, opening.edge);
  return {edge.a + edge.direction() * opening.from_m, edge.a + edge.direction() * opening.to_m};
}

std::vector<Wall> walls_of(const RoomType& type, const std::vector<std::string>& door_labels) {
  std::vector<Wall> walls(type.outline.size());
  for (std::size_t i = 0; i < walls.size(); ++i) walls[i].edge = edge_of(type.outline, i);
  for (std::size_t i = 0; i < type.openings.size(); ++i) {
    const Opening& opening = type.openings[i];
    Wall& wall = walls[opening.edge];
    const float length_m = wall.edge.length();
    const float head_m = opening.kind == OpeningKind::Join ? kCeilingHeightM : opening.head_m;
    wall.gaps.push_back({opening.kind,
                         {{length_m - opening.to_m, opening.sill_m}, {length_m - opening.from_m, head_m}},
                         door_labels[i]});
  }
  return walls;
}

}  // namespace wardsim::interior
