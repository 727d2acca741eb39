// What `log check` says about a log.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "model/sensorlog/sensor_log.h"

namespace wardsim {

/// Its staff, rooms and hours, then every repair with its line.
std::string log_report_text(const SensorLog& log);
std::string log_report_json(const SensorLog& log);

/// The same a piece at a time, since there may be a million repairs.
using ReportSink = std::function<void(std::string_view piece)>;
void write_log_report_text(const SensorLog& log, const ReportSink& write);
void write_log_report_json(const SensorLog& log, const ReportSink& write);

}  // namespace wardsim
