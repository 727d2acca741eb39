// The first rows of a log, kept so that its columns can be told apart by what they hold.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/sheet.h"

namespace wardsim {

class LogSample {
 public:
  struct Line {
    int number = 0;
    std::vector<std::string> cells;  ///< Folded.

    std::string_view cell(std::size_t column) const {
      return column < cells.size() ? std::string_view(cells[column]) : "";
    }
  };

  explicit LogSample(const Sheet& sheet);

  /// The rows before the data: titles, and perhaps a header.
  std::span<const Line> preamble() const { return preamble_; }
  std::span<const Line> rows() const { return rows_; }
  std::size_t width() const { return width_; }
  /// The width of most rows.
  std::size_t usual_width() const;

  /// The share of a column's filled cells that pass `test`; 0 if it has none.
  double share(std::size_t column, const std::function<bool(std::string_view)>& test) const;
  double filled_share(std::size_t column) const;
  std::size_t distinct(std::size_t column) const;
  /// The share of rows whose `second` cell is that of the first row with the same `first` cell.
  double determines(std::size_t first, std::size_t second) const;

 private:
  std::vector<Line> preamble_;
  std::vector<Line> rows_;
  std::size_t width_ = 0;
};

}  // namespace wardsim
