#include "model/scenario/stage.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.h"
#include "base/text.h"
#include "model/scenario/room_map.h"

namespace wardsim {
namespace {

[[noreturn]] void refuse_reference(const Reference& reference, std::string_view complaint) {
  throw Refusal(
      {reference.place.file, reference.place.line, fmt::format("{} \"{}\"", complaint, reference.name)});
}

Routines find_routines(const Activities& activities, const std::filesystem::path& folder) {
  const auto find = [&](const char* name) {
    const std::optional<ActivityId> id = find_activity(activities, name);
    if (!id) refuse_reference({name, {folder.string()}}, "there is no activity");
    return *id;
  };
  return {
      .chart = find("chart"),
      .dispense = find("dispense"),
      .rub = find("rub"),
      .wash = find("wash"),
      .gloves_on = find("gloves-on"),
      .gloves_off = find("gloves-off"),
      .gown_on = find("gown-on"),
      .gown_off = find("gown-off"),
      .curtain = find("curtain"),
      .talk = find("talk"),
      .typing = find("typing"),
      .look_in = find("look-in"),
      .notes = find("notes"),
      .desk_work = find("desk-work"),
      .phone = find("phone"),
      .push_cart = find("push-cart"),
  };
}

void check_care(const Stage& stage, const Reference& reference) {
  const std::optional<ActivityId> id = find_activity(stage.activities, reference.name);
  if (!id || stage.activities[*id].stance.empty())
    refuse_reference(reference, "among those with a stance, assets/activities has no activity");
}

void check_scenario_names(const Stage& stage) {
  const Scenario& scenario = stage.scenario;
  if (stage.ward.zones.empty() && !scenario.visiting.alone)
    throw Refusal({scenario.ward.string(), 0, "this ward has no patient room"});
  for (const Reference& kind : scenario.zone_kinds)
    if (!find_kind(stage.ward.kinds, kind.name)) refuse_reference(kind, "assets/fixtures.xml has no kind");
  for (const CareShare& share : scenario.care) check_care(stage, share.activity);
  for (const Presence& presence : scenario.life.presences)
    for (const Reference& care : presence.care) check_care(stage, care);
}

template <class Key, class Value>
Key find_or_add(Table<Key, Value>& table, Value value) {
  const auto found = std::ranges::find(table, value.name, &Value::name);
  return found == table.end() ? table.add(std::move(value)) : Key(found - table.begin());
}

void check_scripted_visit(const Stage& stage, const ScriptedVisit& visit) {
  const std::optional<RoomId> room = stage.find_room(visit.room.name);
  if (!room || stage.ward.rooms[*room].use != RoomUse::Patient)
    refuse_reference(visit.room, "the ward has no patient room");
  for (const ScriptedTask& task : visit.tasks) {
    check_care(stage, task.activity);
    if (!stage.spot_for(stage.activity(task.activity), *room, task.bed))
      refuse_reference(task.activity,
                       fmt::format("bed {} of {} has no spot for", task.bed + 1, visit.room.name));
  }
}

SensorLog log_of_script(const Stage& stage) {
  SensorLog log;
  for (const ScriptedVisit& visit : stage.scenario.script) {
    check_scripted_visit(stage, visit);
    const WorkerId worker =
        find_or_add(log.workers, {visit.worker, std::string(name_of(visit.role)), visit.role});
    if (std::ranges::any_of(log.visits,
                            [&](const Visit& v) { return v.worker == worker && v.exit_s > visit.enter_s; }))
      refuse_reference({visit.worker, visit.room.place}, "this begins before the end of an earlier visit by");
    const LoggedRoomId room =
        find_or_add(log.rooms, {stage.ward.rooms[*stage.find_room(visit.room.name)].name});
    log.visits.push_back({worker, room, visit.enter_s, visit.enter_s + visit.stay_s});
  }
  return log;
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
  const std::vector<Reference>& kinds = scenario.zone_kinds;
  return fixture.zone &&
         std::ranges::find(kinds, ward.kinds[fixture.kind].name, &Reference::name) != kinds.end();
}

ActivityId Stage::activity(const Reference& reference) const {
  return *find_activity(activities, reference.name);
}

std::optional<SpotId> Stage::spot_for(ActivityId activity, RoomId room, std::size_t bed) const {
  if (bed >= ward.rooms[room].zones.size()) return std::nullopt;
  for (const SpotId id : ward.rooms[room].spots) {
    const Spot& spot = ward.spots[id];
    if (spot.stance == activities[activity].stance && spot.fixture &&
        ward.fixtures[*spot.fixture].zone == ward.rooms[room].zones[bed])
      return id;
  }
  return std::nullopt;
}

float Stage::hour_at(double time_s) const {
  const double hour = std::fmod((is_night ? 19 : 7) + time_s / 3600, 24);
  return static_cast<float>(hour < 0 ? hour + 24 : hour);
}

Result<std::shared_ptr<const Stage>> load_stage(Scenario scenario,
                                                const std::optional<std::filesystem::path>& log,
                                                const LogOptions& log_options) {
  if (!log || scenario.visiting.alone) return make_stage(std::move(scenario), std::nullopt, log.value_or(""));
  return read_sensor_log(*log, log_options).and_then([&](SensorLog&& read) {
    return make_stage(std::move(scenario), std::move(read), *log);
  });
}

Result<std::shared_ptr<const Stage>> make_stage(Scenario scenario, std::optional<SensorLog> log,
                                                const std::filesystem::path& log_file,
                                                std::optional<Ward> ward) {
  return attempt([&]() -> std::shared_ptr<const Stage> {
    const auto stage = std::make_shared<Stage>();
    stage->scenario = std::move(scenario);
    stage->log_file = log ? log_file : stage->scenario.file;
    if (log) {
      stage->log = std::move(*log);
      stage->scenario.script.clear();
    } else if (!log_file.empty()) {
      stage->notices.push_back({log_file.string(), 0, "this scenario has no staff, so the log is not used"});
    }
    stage->ward = ward ? std::move(*ward) : require(read_ward(stage->scenario.ward));
    stage->cast = require(read_cast(shipped_path("assets/cast.xml")));
    stage->clips =
        require(read_clip_library(shipped_path("assets"), stage->ward.kinds, stage->scenario.content));
    const std::filesystem::path activities = shipped_path("assets/activities");
    stage->activities = require(read_activities(activities, stage->clips, stage->scenario.content));
    stage->routines = find_routines(stage->activities, activities);
    check_scenario_names(*stage);
    if (!log) stage->log = log_of_script(*stage);
    stage->is_night = !stage->log.visits.empty() && stage->log.is_night();

    RoomMap map = require(map_rooms(stage->log.rooms, stage->ward, stage->scenario.rooms));
    stage->room_of = std::move(map.room_of);
    if (map.notice) stage->notices.push_back({stage->log_file.string(), 0, *map.notice});
    return stage;
  });
}

}  // namespace wardsim
