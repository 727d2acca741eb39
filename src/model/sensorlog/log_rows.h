// Turning a log's rows into events.
#pragma once

#include <vector>

#include "base/sheet.h"
#include "model/sensorlog/door_event.h"
#include "model/sensorlog/log_layout.h"
#include "model/sensorlog/repair_list.h"

namespace wardsim {

/// The events in the file's order, with their times as written. Adds their workers and rooms to `log`.
/// Throws a Refusal at a row that looks like data and cannot be read, unless told to skip such rows.
std::vector<DoorEvent> read_door_events(const Sheet& sheet, const LogLayout& layout, bool skip_bad_rows,
                                        SensorLog& log, RepairList& repairs);

}  // namespace wardsim
