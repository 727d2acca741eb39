#include "model/scenario/stage.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.h"
#include "base/text.h"
#include "model/scenario/room_map.h"

namespace wardsim {
namespace {

Routines find_routines(const Activities& activities, const std::filesystem::path& folder) {
  const auto find = [&](std::string_view name) {
    const std::optional<ActivityId> id = find_activity(activities, name);
    if (!id) throw Refusal({folder.string(), 0, fmt::format("the activity \"{}\" is missing", name)});
    return *id;
  };
  return {find("chart"),  find("dispense"), find("rub"),   find("wash"),     find("talk"),
          find("typing"), find("look-in"),  find("notes"), find("desk-work")};
}

void check_scenario_names(const Stage& stage) {
  const Scenario& scenario = stage.scenario;
  if (stage.ward.zones.empty()) throw Refusal({scenario.ward.string(), 0, "this ward has no patient room"});
  for (const std::string& kind : scenario.zone_kinds)
    if (!find_kind(stage.ward.kinds, kind))
      throw Refusal({scenario.file.string(), scenario.zone_kinds_line,
                     fmt::format("assets/fixtures.xml has no kind \"{}\"", kind)});
  for (const CareShare& share : scenario.care) {
    const std::optional<ActivityId> id = find_activity(stage.activities, share.activity);
    if (!id || stage.activities[*id].stance.empty())
      throw Refusal({scenario.file.string(), share.line,
                     fmt::format("assets/activities has no activity \"{}\" with a stance", share.activity)});
  }
}

}  // namespace

std::optional<RoomId> Stage::find_room(std::string_view name) const {
  const std::string wanted = folded(name);
  for (const LoggedRoomId id : log.rooms.ids())
    if (folded(log.rooms[id].name) == wanted) return room_of[id];
  for (const RoomId id : ward.rooms.ids())
    if (folded(ward.rooms[id].name) == wanted || folded(ward.rooms[id].label) == wanted) return id;
  return std::nullopt;
}

bool Stage::is_in_zone(const Fixture& fixture) const {
  return fixture.zone &&
         std::ranges::find(scenario.zone_kinds, ward.kinds[fixture.kind].name) != scenario.zone_kinds.end();
}

Result<std::shared_ptr<const Stage>> load_stage(Scenario scenario, const std::filesystem::path& log,
                                                const LogOptions& log_options) {
  return attempt([&]() -> std::shared_ptr<const Stage> {
    const auto stage = std::make_shared<Stage>();
    stage->scenario = std::move(scenario);
    stage->log_file = log;
    stage->log = require(read_sensor_log(log, log_options));
    stage->ward = require(read_ward(stage->scenario.ward));
    stage->cast = require(read_cast(shipped_path("assets/cast.xml")));
    stage->clips = require(read_clip_library(shipped_path("assets"), stage->ward.kinds));
    const std::filesystem::path activities = shipped_path("assets/activities");
    stage->activities = require(read_activities(activities, stage->clips));
    stage->routines = find_routines(stage->activities, activities);
    check_scenario_names(*stage);

    RoomMap map = map_rooms(stage->log.rooms, stage->ward);
    stage->room_of = std::move(map.room_of);
    if (map.notice) stage->notices.push_back({log.string(), 0, *map.notice});
    stage->notices.insert(stage->notices.end(), stage->log.repairs.begin(), stage->log.repairs.end());
    return stage;
  });
}

}  // namespace wardsim
