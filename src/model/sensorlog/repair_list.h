// What reading a log mended, dropped or assumed.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <memory>
#include <memory_resource>
#include <string>
#include <string_view>
#include <utility>

#include "base/result.h"

namespace wardsim {

enum class RepairKind {
  MissingExit,
  MissingEnter,
  TwoRooms,
  Duplicate,
  Flicker,
  OutOfOrder,
  SkippedRow,
  Assumed
};

constexpr std::array<std::string_view, 8> kRepairKindNames = {"missing_exit", "missing_enter", "two_rooms",
                                                              "duplicate",    "flicker",       "out_of_order",
                                                              "skipped_row",  "assumed"};

struct Repair {
  RepairKind kind = RepairKind::Assumed;
  int line = 0;              ///< 0 for the file as a whole.
  std::string_view message;  ///< Lasts as long as its list, or any copy of that.
};

/// There may be one for each of a million rows, so the path is held once and the messages lie end to end.
class RepairList {
 public:
  RepairList() = default;
  explicit RepairList(std::string file) : file_(std::move(file)) {}

  void add(RepairKind kind, int line, std::string_view message);
  /// For what cannot be mended.
  [[noreturn]] void refuse(int line, std::string message) const;
  void sort_by_line();

  bool empty() const { return repairs_.empty(); }
  std::size_t size() const { return repairs_.size(); }
  std::size_t count(RepairKind kind) const;
  const Repair& operator[](std::size_t index) const { return repairs_[index]; }
  std::deque<Repair>::const_iterator begin() const { return repairs_.begin(); }
  std::deque<Repair>::const_iterator end() const { return repairs_.end(); }
  Diagnostic warning_of(const Repair& repair) const;

 private:
  std::string file_;
  std::shared_ptr<std::pmr::monotonic_buffer_resource> messages_;
  std::deque<Repair> repairs_;
};

}  // namespace wardsim
