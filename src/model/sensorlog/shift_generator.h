// Making up a plausible 12-hour shift.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "base/geometry.h"
#include "model/sensorlog/sensor_log.h"

namespace wardsim {

enum class ShiftKind {
  Day,    ///< Second 0 is 07:00.
  Night,  ///< Second 0 is 19:00.
};

constexpr double kShiftS = 12 * 3600;
constexpr std::size_t kMostStaffInRoom = 3;

struct ShiftRoom {
  std::string name;
  Vec2 door{0};
  std::size_t beds = 1;
};

/// A synthetic log in whole seconds, which needs no repair. The same arguments give the same log. `rooms`
/// must not be empty.
SensorLog generate_shift(std::span<const ShiftRoom> rooms, ShiftKind shift, std::uint64_t seed);

}  // namespace wardsim
