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
  ActivityId gloves_on;
  ActivityId gloves_off;
  ActivityId gown_on;
  ActivityId gown_off;
  ActivityId curtain;
  ActivityId talk;
  ActivityId typing;
  ActivityId look_in;
  ActivityId notes;
  ActivityId desk_work;
  ActivityId phone;
  ActivityId push_cart;
};

struct Stage {
  Scenario scenario;
  Ward ward;
  Cast cast;
  ClipLibrary clips;
  Activities activities;
  Routines routines;
  std::filesystem::path log_file;  ///< The scenario itself, if it has a script.
  SensorLog log;                   ///< A script's visits are in the script's order.
  bool is_night = false;
  Table<LoggedRoomId, RoomId> room_of;
  /// For the user, besides the log's repairs: a log that is not used, or rooms that were mapped.
  std::vector<Diagnostic> notices;

  /// By its name in the log, its name on the ward, or its label.
  std::optional<RoomId> find_room(std::string_view name) const;
  bool is_in_zone(const Fixture& fixture) const;
  /// One that the scenario names.
  ActivityId activity(const Reference& reference) const;
  /// Where an activity is done for the patient in one of a room's beds.
  std::optional<SpotId> spot_for(ActivityId activity, RoomId room, std::size_t bed) const;
  /// Second 0 of a log is 07:00, or 19:00 for a night shift.
  float hour_at(double time_s) const;
};

/// Without a log, the scenario must have a script, or visitors alone.
Result<std::shared_ptr<const Stage>> load_stage(Scenario scenario,
                                                const std::optional<std::filesystem::path>& log,
                                                const LogOptions& log_options = {});
/// The same for a log that has been read. A `ward` takes the place of the scenario's file.
Result<std::shared_ptr<const Stage>> make_stage(Scenario scenario, std::optional<SensorLog> log,
                                                const std::filesystem::path& log_file,
                                                std::optional<Ward> ward = {});

}  // namespace wardsim
