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

enum class Likeness { Text, MaybeData, Event };

/// A title may carry a date or a count, and a header may say "Enter" and "Exit".
Likeness likeness_of(const LogSample::Line& line) {
  const auto count = [&](const auto& test) { return std::ranges::count_if(line.cells, test); };
  const auto filled = count([](std::string_view cell) { return !cell.empty(); });
  const auto times = count([](std::string_view cell) { return parse_timestamp(cell).has_value(); });
  const auto crossings = count([](std::string_view cell) { return parse_crossing(cell).has_value(); });
  const auto numbered = count([](std::string_view cell) { return std::ranges::any_of(cell, is_digit); });
  if (filled >= 3 && crossings == 1 && numbered > 0) return Likeness::Event;
  return filled >= 3 && times > 0 && filled + times >= 5 ? Likeness::MaybeData : Likeness::Text;
}

std::vector<LogSample::Line> first_lines(const Sheet& sheet) {
  std::vector<LogSample::Line> lines;
  RowCursor cursor(sheet);
  for (const Row* row = cursor.next(); row && lines.size() < kSampledRows; row = cursor.next()) {
    LogSample::Line& line = lines.emplace_back(LogSample::Line{row->line});
    for (const std::string_view cell :
         std::span(row->cells).first(std::min(row->cells.size(), kSampledColumns)))
      line.cells.push_back(folded(cell));
  }
  return lines;
}

}  // namespace

LogSample::LogSample(const Sheet& sheet) {
  std::vector<Line> lines = first_lines(sheet);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Likeness likeness = likeness_of(lines[i]);
    const bool goes_on =
        !rows_.empty() || i + 1 == lines.size() || likeness_of(lines[i + 1]) != Likeness::Text;
    if (likeness == Likeness::Event || (likeness == Likeness::MaybeData && goes_on)) {
      width_ = std::max(width_, lines[i].cells.size());
      rows_.push_back(std::move(lines[i]));
    } else if (rows_.empty()) {
      preamble_.push_back(std::move(lines[i]));
    }
  }
}

std::size_t LogSample::usual_width() const {
  std::array<std::size_t, kSampledColumns + 1> counts{};
  for (const Line& row : rows_) ++counts[row.cells.size()];
  return counts.rend() - std::ranges::max_element(counts.rbegin(), counts.rend()) - 1;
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
