#include "base/sheet.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/csv.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/split.h"
#include "base/text.h"
#include "base/xlsx.h"
#include "base/zip.h"

namespace wardsim {
namespace {

constexpr std::size_t kSampleBytes = 1 << 16;
constexpr int kSampleLines = 5000;
constexpr std::size_t kMostCells = 16384;

bool has_cells(std::string_view line) {
  return std::ranges::count_if(line, [](char c) { return c == ',' || c == ';' || c == '\t' || c == '|'; }) >=
             3 &&
         std::ranges::any_of(line, is_digit);
}

bool hashes_number_rows(std::string_view sample) {
  int lead = 0;
  while (!sample.empty())
    if (const std::string_view line = take_line(sample); has_cells(line))
      lead += line.starts_with('#') && line[1] != ' ' ? 1 : -1;
  return lead > 0;
}

struct MarkUse {
  std::size_t lines = 0;
  std::size_t total = 0;
};

MarkUse use_outside_quotes(std::string_view sample, char mark) {
  MarkUse use;
  while (!sample.empty()) {
    const std::string_view line = take_line(sample);
    if (line.starts_with('#') && !has_cells(line)) continue;
    std::size_t count = 0;
    bool quoted = false;
    for (const char c : line) {
      quoted = quoted != (c == '"');
      count += c == mark && !quoted ? 1 : 0;
    }
    use.lines += count > 0 ? 1 : 0;
    use.total += count;
  }
  return use;
}

/// A comma may be a decimal mark in every cell, so another delimiter wins with half as many uses.
char likely_delimiter(std::string_view sample) {
  const MarkUse commas = use_outside_quotes(sample, ',');
  char best = ',';
  std::size_t most = commas.total / 2;
  for (const char mark : {'|', ';', '\t'}) {
    const MarkUse use = use_outside_quotes(sample, mark);
    if (use.total == 0 || use.total < most || use.lines * 3 < commas.lines * 2) continue;
    best = mark;
    most = use.total;
  }
  return best;
}

/// What the numbers near the top of a file show about one of the two marks.
struct MarkEvidence {
  bool decimal = false;                  ///< As in 12.5.
  std::set<std::size_t> padded_columns;  ///< With the likes of 1.040.
};

/// Whether some column ascends if `mark` groups thousands, and only then: 870, 996, 1.001.
bool ascends_only_if_grouped(const Sheet& sheet, char mark) {
  struct Trend {
    double grouped = 0;
    double decimal = 0;
    bool grouped_falls = false;
    bool decimal_falls = false;
  };
  std::map<std::size_t, Trend> trends;
  RowCursor rows(sheet);
  for (const Row* row = rows.next(); row && row->line < kSampleLines; row = rows.next())
    for (std::size_t column = 0; column < row->cells.size(); ++column) {
      const std::optional<double> decimal = parse_number(row->cells[column]);
      if (!decimal) continue;
      const double grouped = parse_number(row->cells[column], mark).value_or(*decimal);
      Trend& trend = trends[column];
      trend = {grouped, *decimal, trend.grouped_falls || grouped < trend.grouped,
               trend.decimal_falls || *decimal * 10 < trend.decimal};
    }
  return std::ranges::any_of(
      trends, [](const auto& pair) { return pair.second.decimal_falls && !pair.second.grouped_falls; });
}

/// `at` is the place of the number's last mark.
void weigh(std::string_view number, std::size_t at, std::size_t column, MarkEvidence& mark) {
  if (parse_number(number) == parse_number(number, number[at]))
    mark.decimal = mark.decimal || number.find(number[at]) == at;
  else if (number.ends_with('0'))
    mark.padded_columns.insert(column);
}

/// Whoever writes 782 with no decimals would not pad 1.04 to 1.040.
bool groups_thousands(const MarkEvidence& mark, const MarkEvidence& other,
                      const std::set<std::size_t>& whole_columns) {
  const auto has_whole = [&](std::size_t column) { return whole_columns.contains(column); };
  return !mark.decimal && (other.decimal || std::ranges::any_of(mark.padded_columns, has_whole));
}

char likely_group_mark(const Sheet& sheet, char delimiter) {
  MarkEvidence comma;
  MarkEvidence point;
  std::set<std::size_t> whole_columns;
  RowCursor rows(sheet);
  for (const Row* row = rows.next(); row && row->line < kSampleLines; row = rows.next())
    for (std::size_t column = 0; column < row->cells.size(); ++column) {
      const std::string_view cell = row->cells[column];
      if (!parse_number(cell)) continue;
      const std::size_t at = cell.find_last_of(".,");
      if (at == std::string_view::npos) {
        whole_columns.insert(column);
        continue;
      }
      weigh(cell, at, column, cell[at] == ',' ? comma : point);
    }
  // In a file split by commas, a padded number is no evidence.
  if (delimiter == ',') whole_columns.clear();
  if (groups_thousands(point, comma, whole_columns)) return '.';
  if (groups_thousands(comma, point, whole_columns) || (!comma.decimal && delimiter == ',')) return ',';
  for (const char mark : {'.', ','})
    if (!(mark == ',' ? comma : point).decimal && delimiter != ',' && ascends_only_if_grouped(sheet, mark))
      return mark;
  return ' ';
}

bool is_binary(std::string_view sample) {
  const auto controls = std::ranges::count_if(sample, [](char c) { return c > 0 && c < '\t'; });
  return controls * 100 > std::ssize(sample) || std::ranges::count(sample, '\0') * 2 > std::ssize(sample);
}

}  // namespace

std::size_t Row::filled_cells() const { return cells.size() - std::ranges::count(cells, std::string_view()); }

Sheet::Sheet(const std::filesystem::path& path) : Sheet(require(read_file(path)), path.string()) {}

Sheet::Sheet(std::string bytes, std::string name) : file_(std::move(name)) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0"))
    refuse(0, "an old or password-protected Office file; save it as xlsx or CSV");
  if (is_zip(bytes)) {
    text_ = first_sheet_as_text(bytes, file_);
    delimiter_ = '\t';
    hashes_number_rows_ = hashes_number_rows(std::string_view(text_).substr(0, kSampleBytes));
    return;
  }
  text_ = to_utf8(std::move(bytes));
  const std::string_view sample = std::string_view(text_).substr(0, kSampleBytes);
  if (is_binary(sample)) refuse(0, "not a text file; expected CSV or xlsx");
  if (trimmed(text_).empty()) refuse(0, "the file is empty");
  delimiter_ = sample.starts_with("sep=") && sample.find('\n') == 5 ? sample[4] : likely_delimiter(sample);
  hashes_number_rows_ = hashes_number_rows(sample);
  group_mark_ = likely_group_mark(*this, delimiter_);
}

void Sheet::refuse(int line, std::string message) const { throw Refusal({file_, line, std::move(message)}); }

const Row* RowCursor::next(const std::function<void(int line)>& on_comment) {
  while (!rest_.empty()) {
    if (at_comment()) {
      if (has_cells(take_line(rest_)) && on_comment) on_comment(line_);
      ++line_;
      continue;
    }
    split_row();
    if (!row_.cells.empty()) return &row_;
  }
  return nullptr;
}

bool RowCursor::at_comment() const {
  const std::string_view text = rest_.substr(std::min(rest_.find_first_not_of(' '), rest_.size()));
  if (!text.starts_with('#'))
    return text.starts_with("//") || text.starts_with("```") || text.starts_with("sep=");
  if (sheet_->hashes_number_rows_) return text.starts_with("# ");
  // A column of row numbers is headed so, and a spreadsheet's errors begin so.
  const std::string_view start = text.substr(0, 9);
  return !is_listed(start.substr(0, start.find(sheet_->delimiter_)),
                    "# #N/A #VALUE! #REF! #DIV/0! #NAME? #NUM! ########");
}

void RowCursor::split_row() {
  row_.line = line_;
  row_.cells.clear();
  unescaped_.clear();
  for (bool more = true; more;) {
    std::string_view cell = trimmed(take_cell());
    if (cell.starts_with('\'') && looks_like_formula(cell)) cell.remove_prefix(1);
    if (row_.cells.size() == kMostCells) sheet_->refuse(row_.line, "more than 16384 columns");
    row_.cells.push_back(cell);
    row_.ends_abruptly = rest_.empty();
    more = !rest_.empty() && rest_.front() != '\n';
    if (!rest_.empty()) rest_.remove_prefix(1);
  }
  ++line_;
  while (!row_.cells.empty() && row_.cells.back().empty()) row_.cells.pop_back();
}

std::string_view RowCursor::take_cell() {
  while (rest_.starts_with(' ')) rest_.remove_prefix(1);
  if (rest_.starts_with('"'))
    if (const std::optional<std::string_view> cell = take_quoted_cell()) return *cell;
  const char delimiter = sheet_->delimiter_;
  std::size_t size = 0;
  while (size < rest_.size() && rest_[size] != delimiter && rest_[size] != '\n') ++size;
  return std::exchange(rest_, rest_.substr(size)).substr(0, size);
}

/// Nothing if the quote turns out to be part of the text, as in: "Old" wing.
std::optional<std::string_view> RowCursor::take_quoted_cell() {
  std::size_t close = rest_.find('"', 1);
  while (close != std::string_view::npos && rest_.substr(close).starts_with("\"\""))
    close = rest_.find('"', close + 2);
  if (close == std::string_view::npos) {
    if (trimmed(rest_).find('\n') != std::string_view::npos)
      sheet_->refuse(line_, "a quotation mark opens here and never closes");
    return std::exchange(rest_, {}).substr(1);
  }
  const std::size_t after = std::min(rest_.find_first_not_of(' ', close + 1), rest_.size());
  if (after < rest_.size() && rest_[after] != sheet_->delimiter_ && rest_[after] != '\n') return std::nullopt;

  const std::string_view cell = rest_.substr(1, close - 1);
  rest_.remove_prefix(after);
  line_ += static_cast<int>(std::ranges::count(cell, '\n'));
  if (cell.find('"') == std::string_view::npos) return cell;
  std::string& text = unescaped_.emplace_back();
  for (std::size_t i = 0; i < cell.size(); i += cell[i] == '"' ? 2 : 1) text += cell[i];
  return text;
}

}  // namespace wardsim
