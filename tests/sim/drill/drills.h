// Drills made from a few lines of text, and a run that checks every tick against the ward's own geometry.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "sim/drill/drill_world.h"

namespace wardsim {

/// A bare hall 20 m by 8, with a door of 1.2 m called "West" and another called "East".
constexpr std::string_view kHall = R"(<area name="Hall" outline="0 0, 20 0, 20 8, 0 8">
  <exit at="0 4" width="1.2"/><exit at="20 4" width="1.2"/></area><entrance at="10 4" turn="0"/>)";
constexpr std::string_view kHallDoors = R"(<door name="West" at="0 4"/><door name="East" at="20 4"/>)";
/// Makes everyone aware within a few seconds. The place is in the hall, and on both shipped wards.
constexpr std::string_view kLoudSensor =
    R"(<sensor id="s" kind="smoke" at="10 1.5"/><behaviour earshot="1000" panic="0"/>)";
constexpr std::string_view kAlarmAtOnce = R"(<reading t="0" sensor="s" value="9"/>)";
constexpr std::string_view kGroundFloor = R"(<ward file="assets/wards/ground-floor.xml"/>
  <door name="West" at="0 1.5"/><door name="North" at="28.7 8.15"/><door name="East" at="39.2 1.5"/>
  <door name="Hall" at="15.85 -8"/><door name="West doors" at="9.2 1.5"/><door name="East doors" at="30.1 1.5"/>)";

using SharedDrill = std::shared_ptr<const DrillStage>;

/// `ward` is the elements of its ward, unless `elements` name one.
Result<SharedDrill> try_drill(std::string_view elements, std::string_view ward = {},
                              const DrillOptions& options = {});
SharedDrill drill_of(std::string_view elements, std::string_view ward = {});
/// In the hall, with the loud sensor and this script.
SharedDrill hall_drill(std::string_view elements, std::string_view script = kAlarmAtOnce);
SharedDrill shipped_drill(const std::string& name);

/// The worst of each over a run.
struct Faults {
  float overlap_m = 0;      ///< Of two people on foot, or of one with a bed or chair.
  float in_wall_m = 0;      ///< Of someone on foot, in a wall or a closed door.
  float step_m = 0;         ///< In one tick.
  int wheels_in_walls = 0;  ///< Ticks on which a bed or chair crossed a wall, a fixture or another.
  int vanished = 0;         ///< People who went missing anywhere but at an exit.

  void add(const DrillStage& stage, const DrillSnapshot& before, const DrillSnapshot& now);
};

using Onlooker = std::function<void(const DrillSnapshot&)>;

DrillResult play(const SharedDrill& stage, std::uint64_t seed, const RouteCosts& costs = {});
/// Also checks that there are no Faults, and shows each tick to `onlooker`.
DrillResult audit(const SharedDrill& stage, std::uint64_t seed, const Onlooker& onlooker = {},
                  const RouteCosts& costs = {});

std::size_t count_out(const DrillResult& result);
std::size_t count_out_by(const DrillStage& stage, const DrillResult& result, std::string_view exit);

}  // namespace wardsim
