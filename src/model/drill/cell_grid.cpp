#include "model/drill/cell_grid.h"

#include <cmath>
#include <functional>
#include <limits>
#include <numbers>
#include <queue>
#include <utility>

#include "model/floor/region.h"

namespace wardsim {
namespace {

constexpr float kGridMarginM = 1.5f;
/// Air keeps this far from a wall's faces, so that no step, even a diagonal one, leads through the wall.
constexpr float kAirOffWallM = 0.11f;
constexpr float kRoomyM = 0.45f;
constexpr float kExitDepthM = 0.7f;
constexpr float kNoWayM = std::numeric_limits<float>::infinity();

}  // namespace

std::optional<float> depth_beyond(const Doorway& exit, Vec2 point) {
  const Vec2 offset = point - exit.span.middle();
  const Vec2 along = exit.span.direction();
  if (std::abs(glm::dot(offset, along)) > exit.span.length() / 2) return std::nullopt;
  return -cross(along, offset);
}

CellGrid::CellGrid(const Drill& drill, const Walls& walls) {
  Polygon corners;
  for (const Room& room : drill.ward().rooms)
    corners.insert(corners.end(), room.outline.begin(), room.outline.end());
  const Bounds bounds = bounds_of(corners);
  origin_ = bounds.low - kGridMarginM;
  columns_ = static_cast<int>((bounds.high.x + kGridMarginM - origin_.x) / kCellM) + 1;
  rows_ = static_cast<int>((bounds.high.y + kGridMarginM - origin_.y) / kCellM) + 1;
  constexpr float kDiagonalM = kCellM * std::numbers::sqrt2_v<float>;
  steps_ = {{{1, kCellM},
             {-1, kCellM},
             {columns_, kCellM},
             {-columns_, kCellM},
             {columns_ + 1, kDiagonalM},
             {columns_ - 1, kDiagonalM},
             {1 - columns_, kDiagonalM},
             {-1 - columns_, kDiagonalM}}};
  tags_.resize(static_cast<std::size_t>(columns_) * rows_);
  tag_air(drill.ward());
  tag_floor(drill, walls);
  tag_cover(drill);
  for (const RiskArea& area : drill.risk_areas)
    for (const CellIndex cell : within(area.outline))
      if (has(cell, CellTag::Air)) tag(cell, CellTag::Risky);
}

void CellGrid::tag_air(const Ward& ward) {
  for (const Room& room : ward.rooms)
    for (const CellIndex cell : within(room.outline)) tag(cell, CellTag::Air);
  for (const Doorway& way : ward.doorways)
    for (const CellIndex cell : within(band_along(way.span, -kWallThicknessM, kWallThicknessM)))
      tag(cell, CellTag::Air);
  for (const Segment& wall : ward.walls)
    for (const CellIndex cell : near(wall, kAirOffWallM)) tags_[cell] = 0;
  // The ward's walls run across its exits.
  for (const Doorway& way : ward.doorways)
    if (way.kind == OpeningKind::Exit)
      for (const CellIndex cell : within(band_along(way.span, -kExitDepthM, kWallThicknessM / 2)))
        tag(cell, CellTag::Air);
}

void CellGrid::tag_floor(const Drill& drill, const Walls& walls) {
  for (CellIndex cell = 0; cell < count(); ++cell) {
    if (!has(cell, CellTag::Air) || !walls.on_floor(middle(cell))) continue;
    const float clearance_m = walls.clearance_m(middle(cell), kRoomyM);
    if (clearance_m >= kBodyRadiusM) tag(cell, CellTag::Walkable);
    if (clearance_m >= kBodyRadiusM && clearance_m < kRoomyM) tag(cell, CellTag::Narrow);
  }
  std::vector<CellIndex> outside;
  for (const DrillExit& exit : drill.exits)
    for (const CellIndex cell :
         within(band_along(drill.ward().doorways[exit.doorway].span, -kExitDepthM, -kOutsideM)))
      if (has(cell, CellTag::Walkable)) outside.push_back(cell);
  for (const CellIndex cell : outside) tag(cell, CellTag::Exit);
  // A pocket behind furniture is no place to start a route from.
  const std::vector<float> out_m = distances_m(outside, CellTag::Walkable, kNoWayM);
  for (CellIndex cell = 0; cell < count(); ++cell)
    if (out_m[cell] == kNoWayM) tags_[cell] &= static_cast<std::uint8_t>(CellTag::Air);
}

void CellGrid::tag_cover(const Drill& drill) {
  for (const Sensor& sensor : drill.sensors) {
    const std::optional<CellIndex> seat = nearest(sensor.position, CellTag::Air);
    if (!seat) continue;
    const std::vector<float> away_m = distances_m({*seat}, CellTag::Air, sensor.range_m);
    for (const CellIndex cell : in_box(box_round(middle(*seat), sensor.range_m)))
      if (away_m[cell] != kNoWayM) tag(cell, CellTag::Covered);
  }
}

std::vector<CellIndex> CellGrid::in_box(const Bounds& box) const {
  const CellIndex first = at(box.low);
  const CellIndex last = at(box.high);
  std::vector<CellIndex> cells;
  for (CellIndex row = first / columns_; row <= last / columns_; ++row)
    for (CellIndex column = first % columns_; column <= last % columns_; ++column)
      cells.push_back(row * columns_ + column);
  return cells;
}

std::vector<CellIndex> CellGrid::near(const Segment& segment, float reach_m) const {
  const Bounds box = bounds_of(std::array{segment.a, segment.b});
  std::vector<CellIndex> cells = in_box({box.low - reach_m, box.high + reach_m});
  std::erase_if(cells, [&](CellIndex cell) { return distance_to(segment, middle(cell)) > reach_m; });
  return cells;
}

std::vector<CellIndex> CellGrid::within(const Polygon& outline) const {
  std::vector<CellIndex> cells = in_box(bounds_of(outline));
  std::erase_if(cells, [&](CellIndex cell) { return !contains(outline, middle(cell)); });
  return cells;
}

std::optional<CellIndex> CellGrid::nearest(Vec2 point, CellTag tag) const {
  std::vector<CellIndex> cells = near({point, point}, 1);
  std::erase_if(cells, [&](CellIndex cell) { return !has(cell, tag); });
  if (cells.empty()) return std::nullopt;
  return std::ranges::min(cells, {}, [&](CellIndex cell) { return glm::distance(middle(cell), point); });
}

std::vector<float> CellGrid::distances_m(const std::vector<CellIndex>& sources, CellTag tag, float limit_m,
                                         float narrow_factor) const {
  std::vector<float> distances(count(), kNoWayM);
  using Entry = std::pair<float, CellIndex>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  for (const CellIndex cell : sources) frontier.emplace(distances[cell] = 0, cell);
  while (!frontier.empty()) {
    const auto [so_far_m, cell] = frontier.top();
    frontier.pop();
    if (so_far_m > distances[cell]) continue;
    const float factor = has(cell, CellTag::Narrow) ? narrow_factor : 1;
    for (const Step& step : steps_) {
      const CellIndex next = cell + step.offset;
      const float next_m = so_far_m + step.length_m * factor;
      if (has(next, tag) && next_m <= limit_m && next_m < distances[next])
        frontier.emplace(distances[next] = next_m, next);
    }
  }
  return distances;
}

}  // namespace wardsim
