#include "base/table.h"

#include <algorithm>
#include <cassert>

#include <fmt/core.h>

#include "base/text.h"

namespace wardsim {
namespace {

constexpr int kMostTitleRows = 100;

/// Where each Column is in the file.
using ColumnPlaces = std::vector<std::optional<std::size_t>>;

struct TableHeader {
  ColumnPlaces places;
  int line = 0;  ///< 0 if the file has none.
  std::size_t width = 0;
};

/// "s" of "time_s"; empty if the name has none.
std::string_view unit_in(std::string_view column) {
  const std::size_t bar = column.rfind('_');
  const std::string_view unit = bar == std::string_view::npos ? "" : column.substr(bar + 1);
  return is_listed(unit, "s m mps deg") ? unit : "";
}

/// Whether `text` is a way to write that unit. Any other must not be passed over.
bool names_unit(std::string_view text, std::string_view unit) {
  const std::string word = keyword(text);
  return !unit.empty() && (word == unit || (unit == "s" && is_listed(word, "sec secs seconds")) ||
                           (unit == "mps" && folded(text).find("m/s") != std::string::npos));
}

/// A second line of the header, which gives units.
bool is_units_row(const TableRow& row, std::span<const Column> columns) {
  return std::ranges::any_of(
             columns,
             [&](const Column& column) { return names_unit(row.cell(column.name), unit_in(column.name)); }) &&
         std::ranges::none_of(
             columns, [&](const Column& column) { return parse_number(row.cell(column.name)).has_value(); });
}

std::optional<std::size_t> place_of(const Column& column, const std::vector<std::string>& headings) {
  const std::string_view bare =
      unit_in(column.name).empty() ? column.name : column.name.substr(0, column.name.rfind('_'));
  auto found = std::ranges::find(headings, keyword(column.name));
  if (found == headings.end()) found = std::ranges::find(headings, keyword(bare));
  if (found == headings.end())
    found = std::ranges::find_if(
        headings, [&](const std::string& word) { return is_listed(word, column.other_names); });
  return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

ColumnPlaces places_in(const Row& row, std::span<const Column> columns) {
  std::vector<std::string> headings(row.cells.size());
  std::ranges::transform(row.cells, headings.begin(), keyword);
  ColumnPlaces places;
  for (const Column& column : columns) places.push_back(place_of(column, headings));
  return places;
}

std::string required_names(std::span<const Column> columns) {
  std::string names;
  for (const Column& column : columns)
    if (column.required) names += fmt::format("{}{}", names.empty() ? "" : ", ", column.name);
  return names;
}

/// The early row that names the most columns.
TableHeader find_table_header(const Sheet& sheet, std::span<const Column> columns) {
  TableHeader header{.width = columns.size()};
  for (std::size_t i = 0; i < columns.size(); ++i) header.places.emplace_back(i);
  std::size_t most = std::min<std::size_t>(columns.size() - 1, 1);
  RowCursor rows(sheet);
  for (int i = 0; i < kMostTitleRows; ++i) {
    const Row* row = rows.next();
    if (!row) break;
    ColumnPlaces places = places_in(*row, columns);
    const std::size_t named =
        std::ranges::count_if(places, [](const auto& place) { return place.has_value(); });
    if (named <= most) continue;
    most = named;
    header = {std::move(places), row->line, row->cells.size()};
  }
  for (std::size_t i = 0; i < columns.size(); ++i)
    if (columns[i].required && !header.places[i])
      sheet.refuse(header.line, fmt::format("the header has no column \"{}\"; it needs {}", columns[i].name,
                                            required_names(columns)));
  return header;
}

}  // namespace

std::string_view TableRow::cell(std::string_view column) const {
  const auto found = std::ranges::find(columns_, column, &Column::name);
  assert(found != columns_.end());
  const std::optional<std::size_t> place = places_[found - columns_.begin()];
  return place ? row_->cell(*place) : "";
}

std::string TableRow::text(std::string_view column) const {
  if (!has(column))
    refuse(fmt::format("\"{}\" is empty; each row needs {}", column, required_names(columns_)));
  return std::string(cell(column));
}

double TableRow::number(std::string_view column, std::optional<double> fallback) const {
  if (fallback && !has(column)) return *fallback;
  std::string digits = text(column);
  if (const std::size_t end = digits.find_last_of("0123456789") + 1;
      end < digits.size() && names_unit(digits.substr(end), unit_in(column)))
    digits.erase(end);
  const std::optional<double> value = parse_number(digits, sheet_->group_mark());
  if (!value) refuse(fmt::format("\"{}\" must be a number, not {}", column, cited(cell(column))));
  return *value;
}

double TableRow::number_in(std::string_view column, double low, double high,
                           std::optional<double> fallback) const {
  const double value = number(column, fallback);
  if (has(column) && (value < low || value > high))
    refuse(fmt::format("\"{}\" must be from {} to {}, not {}", column, low, high, cited(cell(column))));
  return value;
}

bool TableRow::flag(std::string_view column, std::optional<bool> fallback) const {
  if (fallback && !has(column)) return *fallback;
  const std::optional<bool> value = parse_flag(text(column));
  if (!value) refuse(fmt::format("\"{}\" must be 1 or 0, not {}", column, cited(cell(column))));
  return *value;
}

void TableRow::refuse(std::string message) const { sheet_->refuse(line(), std::move(message)); }

void read_table(const std::filesystem::path& path, std::span<const Column> columns,
                const std::function<void(const TableRow&)>& take) {
  read_table(Sheet(path), columns, take);
}

void read_table(const Sheet& sheet, std::span<const Column> columns,
                const std::function<void(const TableRow&)>& take) {
  const TableHeader header = find_table_header(sheet, columns);
  bool started = header.line > 0;
  RowCursor rows(sheet);
  while (const Row* row = rows.next()) {
    if (row->line <= header.line || (!started && row->filled_cells() == 1)) continue;
    started = true;
    // Files joined end to end repeat their header.
    if (header.line > 0 && place_of(columns[0], {keyword(row->cell(header.places[0].value_or(0)))}) &&
        places_in(*row, columns) == header.places)
      continue;
    if (header.line > 0 && parse_number(row->cell(header.width)))
      sheet.refuse(row->line, "more numbers than the header has columns; put quotes round a decimal comma");
    const TableRow data(sheet, *row, columns, header.places);
    if (row->line != header.line + 1 || !is_units_row(data, columns)) take(data);
  }
  if (!started)
    sheet.refuse(0, fmt::format("no table here; expected the columns {}", required_names(columns)));
}

}  // namespace wardsim
