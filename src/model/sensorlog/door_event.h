// What the stages of reading a log hand to each other: rows become events, and events become visits.
#pragma once

#include <cstdint>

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

}  // namespace wardsim
