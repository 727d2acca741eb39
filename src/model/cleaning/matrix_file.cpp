#include "model/cleaning/matrix_file.h"

#include <algorithm>

#include "base/sheet.h"
#include "base/split.h"

namespace wardsim::cleaning {
namespace {

/// Enough for a title, headings, and one row too many.
constexpr std::size_t kMostRowsRead = 2 * kMostCompared;

bool is_judgement(std::string_view cell) { return parse_judgement(cell).has_value(); }

std::vector<JudgementRow> rows_in(const Sheet& sheet) {
  std::vector<JudgementRow> rows;
  RowCursor cursor(sheet);
  for (const Row* row = cursor.next(); row && rows.size() < kMostRowsRead; row = cursor.next())
    rows.push_back({row->line, {row->cells.begin(), row->cells.end()}});
  // A matrix that was typed with spaces alone.
  if (std::ranges::all_of(rows, [](const JudgementRow& row) { return row.cells.size() == 1; }))
    for (JudgementRow& row : rows) row.cells = words_of(row.cells.front());
  return rows;
}

/// Takes off the rows above the matrix and the columns to its left. The nearest of them name its items.
std::vector<std::string> take_headings(std::vector<JudgementRow>& rows) {
  std::vector<std::string> names;
  while (rows.size() > 1 && std::ranges::none_of(rows.front().cells, is_judgement)) {
    names = rows.front().cells;
    rows.erase(rows.begin());
  }
  const auto is_headed = [](const JudgementRow& row) {
    return row.cells.size() > 1 && !is_judgement(row.cells.front());
  };
  for (std::size_t i = 0; i < kMostRowsRead && !rows.empty() && std::ranges::all_of(rows, is_headed); ++i) {
    const bool names_them = !rows.front().cells.front().empty();
    if (names_them) names.clear();
    for (JudgementRow& row : rows) {
      if (names_them) names.push_back(row.cells.front());
      row.cells.erase(row.cells.begin());
    }
  }
  std::erase(names, "");
  return names.size() == rows.size() ? names : std::vector<std::string>();
}

}  // namespace

Result<WeighedFile> weigh_file(const std::filesystem::path& path) {
  return attempt([&] {
    std::vector<JudgementRow> rows = rows_in(Sheet(path));
    std::vector<std::string> names = take_headings(rows);
    return WeighedFile{std::move(names), require(weigh(rows, path.string()))};
  });
}

}  // namespace wardsim::cleaning
