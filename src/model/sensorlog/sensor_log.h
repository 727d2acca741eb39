// A door-sensor log, read and repaired: who was in which room, and when. docs/logs.md gives the formats.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/id.h"
#include "base/result.h"
#include "model/sensorlog/repair_list.h"
#include "model/sensorlog/role.h"

namespace wardsim {

using WorkerId = Id<struct WorkerTag>;
using LoggedRoomId = Id<struct LoggedRoomTag>;

struct Worker {
  std::string name;       ///< As the log spells it most often.
  std::string role_text;  ///< Likewise; it may be empty.
  Role role = Role::Other;
};

struct LoggedRoom {
  std::string name;
  std::string description;
};

/// Times are seconds on the log's clock, and `enter_s <= exit_s`.
struct Visit {
  WorkerId worker;
  LoggedRoomId room;
  double enter_s = 0;
  double exit_s = 0;
  bool enter_logged = true;  ///< False if the log has no such event, and a repair supplied it.
  bool exit_logged = true;
};

struct SensorLog {
  Table<WorkerId, Worker> workers;        ///< In order of their first visit.
  Table<LoggedRoomId, LoggedRoom> rooms;  ///< Likewise.
  std::vector<Visit> visits;  ///< By `enter_s`; a file gives at least one. One worker's never overlap.
  RepairList repairs;         ///< By line.

  /// 0 with no visits, as is end_s().
  double start_s() const { return visits.empty() ? 0 : visits.front().enter_s; }
  /// The last exit.
  double end_s() const;
  /// Whether most visits are by staff whose role says "night".
  bool is_night() const;
  /// For whoever builds a log: sorts the visits, and numbers the workers and rooms as promised above.
  void put_in_order();
};

/// How to read 01/02/2024, where the file itself does not show.
enum class DateOrder { DayFirst, MonthFirst };

struct LogOptions {
  std::optional<DateOrder> date_order;
  bool skip_bad_rows = false;  ///< Report and drop a row that cannot be read, rather than refuse the file.
};

Result<SensorLog> read_sensor_log(const std::filesystem::path& path, const LogOptions& options = {});

/// The six columns, in order of time.
std::string sensor_log_csv(const SensorLog& log);

}  // namespace wardsim
