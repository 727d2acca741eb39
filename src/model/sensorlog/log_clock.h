// Turning the times as written into seconds on the log's clock.
#pragma once

#include <optional>
#include <span>

#include "model/sensorlog/door_event.h"
#include "model/sensorlog/repair_list.h"
#include "model/sensorlog/timestamp.h"

namespace wardsim {

/// `events` are in the file's order, and not empty. Plain numbers count `unit_s` each and keep their zero;
/// every other form counts from the first event. Throws a Refusal where the file cannot settle it.
void settle_clock(std::span<DoorEvent> events, TimeForm form, double unit_s,
                  std::optional<DateOrder> date_order, RepairList& repairs);

}  // namespace wardsim
