// Logs in and out of tests as text.
#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

#include "model/sensorlog/sensor_log.h"
#include "support/scratch.h"

namespace wardsim {

inline Result<SensorLog> log_from(std::string_view bytes, const LogOptions& options = {}) {
  const Scratch scratch;
  return read_sensor_log(scratch.write("log.csv", bytes), options);
}

/// Each visit as "worker room enter-exit;", with a star on a supplied time; or the refusal's line and
/// message.
inline std::string visits_in(const Result<SensorLog>& log) {
  if (!log) return fmt::format("{}: {}", log.error().line, log.error().message);
  std::string text;
  for (const Visit& visit : log->visits)
    text +=
        fmt::format("{} {} {}{}-{}{};", log->workers[visit.worker].name, log->rooms[visit.room].name,
                    visit.enter_s, visit.enter_logged ? "" : "*", visit.exit_s, visit.exit_logged ? "" : "*");
  return text;
}

}  // namespace wardsim
