// The ward as a matrix of tagged cells, on which routes are planned and hazards spread.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/drill/drill.h"
#include "model/floor/walls.h"

namespace wardsim {

/// Numbered row by row, from the south-west.
using CellIndex = std::uint32_t;

constexpr float kCellM = 0.25f;
/// Someone this far beyond the middle of an exit's wall is out.
constexpr float kOutsideM = 0.15f;

/// How far a point lies beyond an exit; negative inside. Nothing if it is off to one side.
std::optional<float> depth_beyond(const Doorway& exit, Vec2 point);

/// What a cell holds. A cell of wall, or outside the ward, has no tag.
enum class CellTag : std::uint8_t {
  Air = 1,       ///< In a room or a doorway. With no other tag, furniture or the foot of a wall.
  Walkable = 2,  ///< A body fits at its middle.
  Narrow = 4,    ///< Walkable, but close to a wall.
  Exit = 8,      ///< Walkable, and past the threshold of an exit.
  Risky = 16,    ///< In a RiskArea.
  Covered = 32,  ///< Within the range of a sensor.
};

class CellGrid {
 public:
  struct Step {
    int offset = 0;  ///< Add it to a cell that has a tag.
    float length_m = 0;
  };

  /// `walls` are those of the floor that people walk on.
  CellGrid(const Drill& drill, const Walls& walls);

  std::size_t count() const { return tags_.size(); }
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  /// The south-west corner of cell 0.
  Vec2 origin() const { return origin_; }
  Vec2 middle(CellIndex cell) const {
    return origin_ + (Vec2(cell % columns_, cell / columns_) + 0.5f) * kCellM;
  }
  /// The nearest, for a point outside.
  CellIndex at(Vec2 point) const {
    const Vec2 steps = (point - origin_) / kCellM;
    return std::clamp(static_cast<int>(steps.y), 0, rows_ - 1) * columns_ +
           std::clamp(static_cast<int>(steps.x), 0, columns_ - 1);
  }
  bool has(CellIndex cell, CellTag tag) const { return (tags_[cell] & static_cast<std::uint8_t>(tag)) != 0; }
  /// To the eight neighbours; the first four share a side.
  const std::array<Step, 8>& steps() const { return steps_; }

  /// Those whose middles are within `reach_m` of the segment.
  std::vector<CellIndex> near(const Segment& segment, float reach_m) const;
  std::vector<CellIndex> within(const Polygon& outline) const;
  /// The nearest with this tag, at most a metre away.
  std::optional<CellIndex> nearest(Vec2 point, CellTag tag) const;
  /// For each cell, how far it is from the nearest of `sources` through cells with this tag; infinity if
  /// that is over `limit_m`. A narrow cell counts `narrow_factor` times.
  std::vector<float> distances_m(const std::vector<CellIndex>& sources, CellTag tag, float limit_m,
                                 float narrow_factor = 1) const;

 private:
  void tag(CellIndex cell, CellTag tag) { tags_[cell] |= static_cast<std::uint8_t>(tag); }
  std::vector<CellIndex> in_box(const Bounds& box) const;
  void tag_air(const Ward& ward);
  void tag_floor(const Drill& drill, const Walls& walls);
  void tag_cover(const Drill& drill);

  Vec2 origin_{0};
  int columns_ = 0;
  int rows_ = 0;
  std::array<Step, 8> steps_;
  std::vector<std::uint8_t> tags_;
};

}  // namespace wardsim
