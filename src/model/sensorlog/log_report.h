// What `log check` says about a log.
#pragma once

#include <string>

#include "model/sensorlog/sensor_log.h"

namespace wardsim {

/// Its staff, rooms and hours, then every repair with its line.
std::string log_report_text(const SensorLog& log);
std::string log_report_json(const SensorLog& log);

}  // namespace wardsim
