// Pairing each worker's entries and exits into visits, and mending those that do not pair.
#pragma once

#include <vector>

#include "model/sensorlog/door_event.h"
#include "model/sensorlog/repair_list.h"

namespace wardsim {

/// `events` are in the file's order, on the log's clock. The visits come worker by worker, each worker's in
/// order. `log` gives the names for the reports.
std::vector<Visit> pair_visits(std::vector<DoorEvent> events, const SensorLog& log, RepairList& repairs);

}  // namespace wardsim
