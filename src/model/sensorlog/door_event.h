// What the stages of reading a log hand to each other: rows become events, and events become visits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/result.h"
#include "model/sensorlog/sensor_log.h"

namespace wardsim {

enum class DoorMove : std::uint8_t { Enter, Exit };

struct DoorEvent {
  double time_s = 0;         ///< Until the clock is settled, as written, with the day first.
  double month_first_s = 0;  ///< Until then, the other reading.
  WorkerId worker;
  LoggedRoomId room;
  int line = 0;
  DoorMove crossing = DoorMove::Enter;
};

/// Where every stage reports what it mended.
class RepairList {
 public:
  RepairList(std::string file, SensorLog& log) : file_(std::move(file)), log_(&log) {}

  void add(RepairKind kind, int line, std::string message) {
    ++log_->repair_counts[static_cast<std::size_t>(kind)];
    log_->repairs.push_back({file_, line, std::move(message)});
  }
  [[noreturn]] void refuse(int line, std::string message) const {
    throw Refusal({file_, line, std::move(message)});
  }

 private:
  std::string file_;
  SensorLog* log_;
};

}  // namespace wardsim
