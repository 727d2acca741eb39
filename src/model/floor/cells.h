// A uniform grid of squares over part of the plan.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "base/geometry.h"

namespace wardsim {

/// Numbers the squares row by row. A point outside the bounds belongs to the nearest square.
class Cells {
 public:
  /// The squares grow beyond `side_m` where there would be more than about a million.
  Cells(const Bounds& bounds, float side_m) : low_(bounds.low) {
    const Vec2 size = bounds.high - bounds.low;
    side_m_ = std::max(side_m, std::sqrt(size.x * size.y) / 1000);
    per_m_ = 1 / side_m_;
    columns_ = static_cast<int>(size.x * per_m_) + 1;
    rows_ = static_cast<int>(size.y * per_m_) + 1;
  }

  std::size_t count() const { return index(0, rows_); }
  int column(float x) const { return step_of(x - low_.x, columns_); }
  int row(float y) const { return step_of(y - low_.y, rows_); }
  std::size_t index(int column, int row) const { return static_cast<std::size_t>(row) * columns_ + column; }
  std::size_t index(Vec2 point) const { return index(column(point.x), row(point.y)); }

  /// Calls `visit(index)` for every square that meets the box.
  template <class Visit>
  void each_in(const Bounds& box, Visit&& visit) const {
    const int first_column = column(box.low.x);
    const int last_column = column(box.high.x);
    const int last_row = row(box.high.y);
    for (int y = row(box.low.y); y <= last_row; ++y)
      for (int x = first_column; x <= last_column; ++x) visit(index(x, y));
  }

  /// Whether `test(index)` holds for all squares within `reach_m` of the line, and a few more. It works
  /// from `line.a` onwards, and stops at the first failure.
  template <class Test>
  bool all_along(const Segment& line, float reach_m, Test&& test) const {
    const Vec2 run = line.b - line.a;
    const int row_step = run.y < 0 ? -1 : 1;
    const int column_step = run.x < 0 ? -1 : 1;
    const float reach_x = reach_m * column_step;
    const float reach_y = reach_m * row_step;
    const int first_row = row(line.a.y - reach_y);
    const int last_row = row(line.b.y + reach_y);
    const bool level = std::abs(run.y) < 1e-4f;
    for (int y = first_row; y != last_row + row_step; y += row_step) {
      const float middle = low_.y + (y + 0.5f) * side_m_ - line.a.y;
      const float half = side_m_ / 2 * row_step + reach_y;
      const float enters = level || y == first_row ? 0 : std::clamp((middle - half) / run.y, 0.f, 1.f);
      const float leaves = level || y == last_row ? 1 : std::clamp((middle + half) / run.y, 0.f, 1.f);
      const int end = column(line.a.x + run.x * leaves + reach_x) + column_step;
      for (int x = column(line.a.x + run.x * enters - reach_x); x != end; x += column_step)
        if (!test(index(x, y))) return false;
    }
    return true;
  }

 private:
  int step_of(float offset_m, int steps) const {
    // In this order, NaN gives 0.
    return static_cast<int>(std::min(std::max(0.f, offset_m * per_m_), static_cast<float>(steps - 1)));
  }

  Vec2 low_;
  float side_m_;
  float per_m_;
  int columns_;
  int rows_;
};

inline Bounds box_round(Vec2 centre, float reach_m) { return {centre - reach_m, centre + reach_m}; }

}  // namespace wardsim
