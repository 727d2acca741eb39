// Telling a log's columns apart by what their cells hold.
#pragma once

#include "model/sensorlog/log_layout.h"
#include "model/sensorlog/log_sample.h"

namespace wardsim {

/// Seconds, worker, role, event, room, description: taken as given wherever the cells allow it.
bool take_six_columns(const LogSample& sample, LogLayout& layout);

/// Fills in the columns that no heading names.
void guess_columns(const LogSample& sample, LogLayout& layout);

}  // namespace wardsim
