// A drill at one tick, as plain values.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "model/drill/drill.h"
#include "sim/snapshot.h"

namespace wardsim {

enum class Intent {
  Routine,   ///< At a task or wandering. A patient who knows of nothing yet.
  Reacting,  ///< Aware, and not yet moving.
  Leaving,
  Following,  ///< Leaving by a leader's exit. A patient on foot, with whoever fetched them.
  Hesitating,
  Fetching,   ///< On the way to a patient.
  Preparing,  ///< Staff and patient alike.
  Escorting,  ///< Pushing a bed or a chair, or walking with a patient.
  Awaiting,   ///< A patient who waits to be fetched.
  Wheeled,
  MakingWay,  ///< For a bed or a chair.
  Trapped,    ///< With no way out: going to the safest place, or waiting there.
  Out,        ///< Staff may yet come back for another patient.
};
constexpr std::array<std::string_view, 13> kIntentNames{
    "routine",   "reacting", "leaving", "following",  "hesitating", "fetching", "preparing",
    "escorting", "awaiting", "wheeled", "making_way", "trapped",    "out"};

/// The animation, in a word.
enum class Bearing { Resting, Walking, Hurrying, Running, Pushing, Sitting, Lying };
constexpr std::array<std::string_view, 7> kBearingNames{"resting", "walking", "hurrying", "running",
                                                        "pushing", "sitting", "lying"};

struct EvacueeState {
  Intent intent = Intent::Routine;
  Bearing bearing = Bearing::Resting;
  float emergency = 0;  ///< The level, from 0 to 1.
  Placement placement;  ///< The last, for someone who is out. For a patient in bed, the bed's middle.
  float speed_mps = 0;
  std::optional<double> aware_s;
  std::optional<double> out_s;
  std::optional<ExitId> exit;      ///< Aimed for, or left by.
  std::optional<AgentId> partner;  ///< The leader, the patient being fetched, or whoever fetches.
  std::vector<Vec2> route;         ///< From here on; empty if there is none.
};

struct SensorState {
  float value = 0;
  std::optional<double> read_s;  ///< The timestamp of `value`.
  bool alarm = false;
  bool stale = false;  ///< A stale reading neither starts nor ends an alarm.
};

struct DrillSnapshot {
  /// Figures of those inside, beds and chairs as items, alarms and scripted sounds as cues, and calls.
  Snapshot scene;
  Table<AgentId, EvacueeState> people;  ///< Everyone of Drill::people.
  Table<SensorId, SensorState> sensors;
  std::vector<DoorwayId> closed;  ///< Doors, exits and joins between areas.
};

}  // namespace wardsim
