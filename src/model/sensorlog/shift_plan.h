// Who is on a made-up shift, and which calls they mean to make. shift_generator.h fits those into the day.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/random.h"
#include "model/sensorlog/shift_generator.h"

namespace wardsim {

struct PlannedCall {
  double wanted_s = 0;          ///< It is put off for as long as the staff or the room are busy.
  std::vector<WorkerId> staff;  ///< Who go in together.
  std::size_t room = 0;
  double stay_s = 0;
};

struct ShiftPlan {
  Table<WorkerId, Worker> workers;
  std::vector<PlannedCall> calls;
};

ShiftPlan plan_shift(std::span<const ShiftRoom> rooms, ShiftKind shift, Random& random);

}  // namespace wardsim
