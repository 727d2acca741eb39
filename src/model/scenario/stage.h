// Everything that the files of one session say, read and checked against each other. It never changes, so any
// number of worlds and threads may share it.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "model/cast/cast.h"
#include "model/motion/clips.h"
#include "model/scenario/activity.h"
#include "model/scenario/scenario.h"
#include "model/sensorlog/sensor_log.h"
#include "model/ward/ward.h"

namespace wardsim {

/// The activities that every visit is made of, besides the care itself.
struct Routines {
  ActivityId chart;
  ActivityId dispense;
  ActivityId rub;
  ActivityId wash;
  ActivityId talk;
  ActivityId typing;
  ActivityId look_in;
  ActivityId notes;
  ActivityId desk_work;
};

struct Stage {
  Scenario scenario;
  Ward ward;
  Cast cast;
  ClipLibrary clips;
  Activities activities;
  Routines routines;
  std::filesystem::path log_file;
  SensorLog log;
  Table<LoggedRoomId, RoomId> room_of;
  /// For the user: repairs to the log, and rooms that were mapped.
  std::vector<Diagnostic> notices;

  /// By its name in the log, its name on the ward, or its label.
  std::optional<RoomId> find_room(std::string_view name) const;
  bool is_in_zone(const Fixture& fixture) const;
};

Result<std::shared_ptr<const Stage>> load_stage(Scenario scenario, const std::filesystem::path& log,
                                                const LogOptions& log_options = {});

}  // namespace wardsim
