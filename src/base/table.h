// Reading a table by the names of its columns, from a file as people really save it (see base/sheet.h).
// Every mistake is a Refusal that names the file and the line, so use these inside attempt().
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "base/sheet.h"

namespace wardsim {

struct Column {
  std::string_view name;  ///< As our own files head it. Case, spaces and punctuation do not matter.
  bool required = true;
  std::string_view other_names = {};  ///< Keywords (base/text.h), separated by spaces.
};

/// One row of data. `column` is always the name of one of the table's Columns.
class TableRow {
 public:
  TableRow(const Sheet& sheet, const Row& row, std::span<const Column> columns,
           std::span<const std::optional<std::size_t>> places)
      : sheet_(&sheet), row_(&row), columns_(columns), places_(places) {}

  int line() const { return row_->line; }
  /// Trimmed. Empty if the cell is, or the file has no such column.
  std::string_view cell(std::string_view column) const;
  bool has(std::string_view column) const { return !cell(column).empty(); }

  // An empty cell is refused unless a fallback is given.
  std::string text(std::string_view column) const;
  double number(std::string_view column, std::optional<double> fallback = {}) const;
  double number_in(std::string_view column, double low, double high,
                   std::optional<double> fallback = {}) const;
  bool flag(std::string_view column, std::optional<bool> fallback = {}) const;

  [[noreturn]] void refuse(std::string message) const;

 private:
  const Sheet* sheet_;
  const Row* row_;
  std::span<const Column> columns_;
  std::span<const std::optional<std::size_t>> places_;
};

/// Calls `take` for each row of data. The header may come after title rows, in any order and with other
/// columns among ours; a file without one must keep to the order of `columns`.
void read_table(const std::filesystem::path& path, std::span<const Column> columns,
                const std::function<void(const TableRow&)>& take);
void read_table(const Sheet& sheet, std::span<const Column> columns,
                const std::function<void(const TableRow&)>& take);

}  // namespace wardsim
