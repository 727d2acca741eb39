// The edges of a floor, indexed for questions of clearance.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/geometry.h"
#include "model/floor/cells.h"
#include "model/floor/floor.h"

namespace wardsim {

/// One edge, with the floor on its left.
struct Wall {
  Vec2 start{0};
  Vec2 end{0};
  Vec2 along{1, 0};  ///< Of unit length.
  float length_m = 0;

  Vec2 closest_to(Vec2 point) const {
    return start + along * std::min(std::max(glm::dot(point - start, along), 0.f), length_m);
  }
  /// Whether the line crosses this wall or comes within `radius_m` of it.
  bool obstructs(const Segment& line, float radius_m) const;
};

/// For each square of a grid, the walls within some reach of it.
class WallIndex {
 public:
  WallIndex(std::span<const Wall> walls, const Cells& cells, float reach_m);

  std::span<const std::uint32_t> in(std::size_t cell) const {
    return {walls_.data() + starts_[cell], walls_.data() + starts_[cell + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> walls_;
};

class Walls {
 public:
  explicit Walls(const Floor& floor);

  bool on_floor(Vec2 point) const;
  /// To the nearest wall, or `limit_m` if that is nearer.
  float clearance_m(Vec2 point, float limit_m) const;
  /// Whether a body of this radius can walk the straight line.
  bool is_clear(const Segment& line, float radius_m) const;
  /// Where a body at this point on the floor ends up when the walls push it out; nothing if they cannot.
  std::optional<Vec2> pushed_clear(Vec2 point, float radius_m) const;

  /// Calls `visit(wall)` for all walls within `reach_m`, and some others, perhaps more than once.
  template <class Visit>
  void each_near(Vec2 point, float reach_m, Visit&& visit) const {
    cells_.each_in(box_round(point, reach_m), [&](std::size_t cell) {
      for (const std::uint32_t wall : index_.in(cell)) visit(walls_[wall]);
    });
  }

  std::span<const Wall> all() const { return walls_; }
  const Cells& cells() const { return cells_; }

 private:
  std::vector<Wall> walls_;
  Cells cells_;
  WallIndex index_;
  std::vector<std::vector<std::uint32_t>> by_row_;  ///< The walls that reach into each row of squares.
};

}  // namespace wardsim
