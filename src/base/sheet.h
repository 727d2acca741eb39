// The rows and cells of a file, however it was saved: text in any common encoding, separated by commas,
// semicolons, tabs or bars, quoted or not; or the first sheet of an xlsx workbook.
#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace wardsim {

struct Row {
  int line = 0;
  std::vector<std::string_view> cells;  ///< Trimmed. The last one is not empty.
  bool ends_abruptly = false;           ///< The file ends here, with no line break.

  /// Empty past the end.
  std::string_view cell(std::size_t index) const { return index < cells.size() ? cells[index] : ""; }
  std::size_t filled_cells() const;
};

class Sheet {
 public:
  /// Throws a Refusal if the file cannot be read, or holds no table.
  explicit Sheet(const std::filesystem::path& path);
  /// Likewise for bytes that are in no file. Messages call them `name`.
  Sheet(std::string bytes, std::string name);

  const std::string& file() const { return file_; }
  /// For parse_number(): what groups thousands here, going by the numbers that leave no doubt.
  char group_mark() const { return group_mark_; }
  [[noreturn]] void refuse(int line, std::string message) const;

 private:
  friend class RowCursor;

  std::string file_;
  std::string text_;
  char delimiter_ = ',';
  char group_mark_ = ' ';
  bool hashes_number_rows_ = false;  ///< Most rows begin with an id such as #305, and are no comments.
};

/// Walks a Sheet from the top, passing over blank rows and comments.
class RowCursor {
 public:
  explicit RowCursor(const Sheet& sheet) : sheet_(&sheet), rest_(sheet.text_) {}

  /// Null at the end. The row lasts until the next call. Throws a Refusal at a quote that never closes.
  /// `on_comment` is given the line of each comment that has the cells of a row.
  const Row* next(const std::function<void(int line)>& on_comment = {});

 private:
  bool at_comment() const;
  void split_row();
  std::string_view take_cell();
  std::optional<std::string_view> take_quoted_cell();

  const Sheet* sheet_;
  std::string_view rest_;
  int line_ = 1;
  Row row_;
  std::deque<std::string> unescaped_;
};

}  // namespace wardsim
