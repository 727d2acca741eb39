// Working out which column of a log is which, from its header if it has one and from its cells if not.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/sheet.h"
#include "model/sensorlog/door_event.h"
#include "model/sensorlog/repair_list.h"
#include "model/sensorlog/timestamp.h"

namespace wardsim {

/// A log has an Event for each row, or else a row for each visit, with an End or a Duration.
enum class LogField { End, Duration, Time, Date, Event, Worker, Room, Role, Description };

constexpr std::array<std::string_view, 9> kLogFieldNames = {
    "end", "duration", "time", "date", "event", "worker", "room", "role", "description"};

struct LogLayout {
  std::array<std::optional<std::size_t>, kLogFieldNames.size()> places;
  std::vector<std::string> header;  ///< As keywords; empty if there is none.
  int header_line = 0;
  std::size_t width = 0;  ///< Of most rows.
  TimeForm form = TimeForm::Number;
  double time_unit_s = 1;
  double duration_unit_s = 1;
  double two_part_duration_scale = 1;  ///< A sixtieth where 03:12 is minutes and seconds.

  std::optional<std::size_t>& operator[](LogField field) { return places[static_cast<std::size_t>(field)]; }
  const std::optional<std::size_t>& operator[](LogField field) const {
    return places[static_cast<std::size_t>(field)];
  }
  /// Empty if the log has no such column.
  std::string_view cell(const Row& row, LogField field) const {
    return (*this)[field] ? row.cell(*(*this)[field]) : "";
  }
};

/// ENTER or EXIT, or another word for them.
std::optional<DoorMove> parse_crossing(std::string_view text);

/// Throws a Refusal if the sheet is not a log.
LogLayout find_log_layout(const Sheet& sheet, RepairList& repairs);

}  // namespace wardsim
