#include "model/floor/walls.h"

#include <cmath>
#include <numeric>

#include <glm/common.hpp>

namespace wardsim {
namespace {

constexpr float kCellSideM = 1.5f;

std::vector<Wall> walls_of(const Floor& floor) {
  std::vector<Wall> walls;
  const auto add = [&](const Polygon& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Segment edge = edge_of(ring, i);
      if (edge.a != edge.b) walls.push_back({edge.a, edge.b, edge.direction(), edge.length()});
    }
  };
  for (const FloorPart& part : floor.parts) {
    add(part.outline);
    std::ranges::for_each(part.holes, add);
  }
  return walls;
}

Bounds extent_of(std::span<const Wall> walls) {
  if (walls.empty()) return {};
  Bounds bounds{walls.front().start, walls.front().start};
  for (const Wall& wall : walls)
    bounds = {glm::min(bounds.low, wall.start), glm::max(bounds.high, wall.start)};
  return bounds;
}

float squared_distance(Vec2 a, Vec2 b) { return glm::dot(a - b, a - b); }

}  // namespace

bool Wall::obstructs(const Segment& line, float radius_m) const {
  const float side_a = cross(along, line.a - start);
  const float side_b = cross(along, line.b - start);
  if (std::min(side_a, side_b) > radius_m || std::max(side_a, side_b) < -radius_m) return false;
  if ((side_a > 0) != (side_b > 0)) {
    const Vec2 meeting = line.a + (line.b - line.a) * (side_a / (side_a - side_b));
    const float at_m = glm::dot(meeting - start, along);
    if (at_m >= 0 && at_m <= length_m) return true;
  }
  const float nearest = std::min(
      {squared_distance(closest_to(line.a), line.a), squared_distance(closest_to(line.b), line.b),
       squared_distance(closest_point(line, start), start), squared_distance(closest_point(line, end), end)});
  return nearest < radius_m * radius_m;
}

WallIndex::WallIndex(std::span<const Wall> walls, const Cells& cells, float reach_m)
    : starts_(cells.count() + 1, 0) {
  const auto each_entry = [&](auto&& visit) {
    for (std::uint32_t wall = 0; wall < walls.size(); ++wall) {
      cells.all_along({walls[wall].start, walls[wall].end}, reach_m, [&](std::size_t cell) {
        visit(cell, wall);
        return true;
      });
    }
  };
  each_entry([&](std::size_t cell, std::uint32_t) { ++starts_[cell]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  walls_.resize(starts_.back());
  each_entry([&](std::size_t cell, std::uint32_t wall) { walls_[--starts_[cell]] = wall; });
}

Walls::Walls(const Floor& floor)
    : walls_(walls_of(floor)), cells_(extent_of(walls_), kCellSideM), index_(walls_, cells_, 0.002f) {
  by_row_.resize(cells_.row(extent_of(walls_).high.y) + 1);
  for (std::uint32_t wall = 0; wall < walls_.size(); ++wall) {
    const auto [low, high] = std::minmax(walls_[wall].start.y, walls_[wall].end.y);
    for (int row = cells_.row(low); row <= cells_.row(high); ++row) by_row_[row].push_back(wall);
  }
}

bool Walls::on_floor(Vec2 point) const {
  bool inside = false;
  for (const std::uint32_t index : by_row_[cells_.row(point.y)]) {
    const Wall& wall = walls_[index];
    const bool straddles = (wall.start.y > point.y) != (wall.end.y > point.y);
    if (straddles && (cross(wall.along, point - wall.start) > 0) == (wall.along.y > 0)) inside = !inside;
  }
  return inside;
}

float Walls::clearance_m(Vec2 point, float limit_m) const {
  float nearest = limit_m * limit_m;
  each_near(point, limit_m, [&](const Wall& wall) {
    nearest = std::min(nearest, squared_distance(wall.closest_to(point), point));
  });
  return nearest < limit_m * limit_m ? std::sqrt(nearest) : limit_m;
}

bool Walls::is_clear(const Segment& line, float radius_m) const {
  return cells_.all_along(line, radius_m, [&](std::size_t cell) {
    return std::ranges::none_of(index_.in(cell),
                                [&](std::uint32_t wall) { return walls_[wall].obstructs(line, radius_m); });
  });
}

std::optional<Vec2> Walls::pushed_clear(Vec2 point, float radius_m) const {
  constexpr int kPushes = 12;
  constexpr float kToleranceM = 0.0005f;
  for (int push = 0; push < kPushes; ++push) {
    const Wall* nearest = nullptr;
    float distance_m = radius_m - kToleranceM;
    each_near(point, radius_m, [&](const Wall& wall) {
      const float to_wall_m = glm::distance(wall.closest_to(point), point);
      if (to_wall_m >= distance_m) return;
      nearest = &wall;
      distance_m = to_wall_m;
    });
    if (!nearest) return point;
    const Vec2 foot = nearest->closest_to(point);
    const Vec2 away = distance_m > kToleranceM ? (point - foot) / distance_m : left_of(nearest->along);
    const Vec2 pushed = foot + away * radius_m;
    if (!is_clear({point + away * (2 * kToleranceM), pushed}, 0)) break;
    point = pushed;
  }
  return std::nullopt;
}

}  // namespace wardsim
