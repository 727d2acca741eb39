// Where every stage of reading a log reports what it mended.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <string>
#include <utility>

#include "model/sensorlog/sensor_log.h"

namespace wardsim {

/// There may be a repair for each of a million rows, so they stay small until the rows are let go.
class RepairList {
 public:
  explicit RepairList(std::string file) : file_(std::move(file)) {}

  void add(RepairKind kind, int line, std::string message);
  [[noreturn]] void refuse(int line, std::string message) const;

  /// Fills in the log's repairs and their counts.
  void move_to(SensorLog& log) &&;

 private:
  struct Repair {
    int line = 0;
    std::string message;
  };

  std::string file_;
  std::deque<Repair> repairs_;
  std::array<std::size_t, kRepairKindNames.size()> counts_{};
};

}  // namespace wardsim
