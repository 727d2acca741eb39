#include "model/sensorlog/log_sample.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "model/sensorlog/log_layout.h"
#include "model/sensorlog/timestamp.h"

namespace wardsim {
namespace {

constexpr std::size_t kSampledRows = 500;
constexpr std::size_t kSampledColumns = 64;

/// A title may carry a date or a count, so a row of data must have more than that.
bool looks_like_data(const Row& row) {
  const auto times = std::ranges::count_if(
      row.cells, [](std::string_view cell) { return parse_timestamp(cell).has_value(); });
  const bool crosses =
      std::ranges::any_of(row.cells, [](std::string_view cell) { return parse_crossing(cell).has_value(); });
  return row.filled_cells() >= 3 && times > 0 && (crosses || times > 1 || row.filled_cells() >= 4);
}

}  // namespace

LogSample::LogSample(const Sheet& sheet) {
  RowCursor cursor(sheet);
  for (std::size_t i = 0; i < kSampledRows; ++i) {
    const Row* row = cursor.next();
    if (!row) break;
    Line line{row->line, std::vector<std::string>(std::min(row->cells.size(), kSampledColumns))};
    std::ranges::transform(std::span(row->cells).first(line.cells.size()), line.cells.begin(), folded);
    if (looks_like_data(*row)) {
      width_ = std::max(width_, line.cells.size());
      rows_.push_back(std::move(line));
    } else if (rows_.empty()) {
      preamble_.push_back(std::move(line));
    }
  }
}

std::size_t LogSample::usual_width() const {
  std::array<std::size_t, kSampledColumns + 1> counts{};
  for (const Line& row : rows_) ++counts[row.cells.size()];
  return counts.rend() - std::max_element(counts.rbegin(), counts.rend()) - 1;
}

double LogSample::share(std::size_t column, const std::function<bool(std::string_view)>& test) const {
  double filled = 0;
  double passed = 0;
  for (const Line& row : rows_) {
    if (row.cell(column).empty()) continue;
    ++filled;
    if (test(row.cell(column))) ++passed;
  }
  return passed / std::max(filled, 1.0);
}

double LogSample::filled_share(std::size_t column) const {
  return std::ranges::count_if(rows_, [&](const Line& row) { return !row.cell(column).empty(); }) /
         static_cast<double>(rows_.size());
}

std::size_t LogSample::distinct(std::size_t column) const {
  std::set<std::string_view> values;
  for (const Line& row : rows_) values.insert(row.cell(column));
  return values.size();
}

double LogSample::determines(std::size_t first, std::size_t second) const {
  std::map<std::string_view, std::string_view> seen;
  double agreeing = 0;
  for (const Line& row : rows_)
    if (seen.try_emplace(row.cell(first), row.cell(second)).first->second == row.cell(second)) ++agreeing;
  return agreeing / rows_.size();
}

}  // namespace wardsim
