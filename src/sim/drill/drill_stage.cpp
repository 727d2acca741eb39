#include "sim/drill/drill_stage.h"

#include <algorithm>
#include <limits>
#include <map>

#include <fmt/core.h>

#include "model/drill/feed.h"
#include "model/floor/graph_builder.h"
#include "model/floor/region.h"
#include "sim/drill/bedsides.h"

namespace wardsim {
namespace {

constexpr float kPorchM = 3.2f;
constexpr float kAnyDistanceM = std::numeric_limits<float>::infinity();

/// People leave through an exit rather than vanish before it, so its width sets the flow.
Floor floor_with_porches(const Drill& drill) {
  constexpr float kThresholdM = 0.1f;
  const Ward& ward = drill.ward();
  Rings rooms;
  for (const Room& room : ward.rooms) rooms.push_back(room.outline);
  rooms = grown(rooms, kWallThicknessM - 0.01f);
  Rings floor = rings_of(ward.floor.parts.front());
  for (const DrillExit& exit : drill.exits) {
    const Segment& span = ward.doorways[exit.doorway].span;
    floor = united(floor, united(without({band_along(span, -kPorchM, 0)}, rooms),
                                 {band_along(span, -kThresholdM, kThresholdM)}));
  }
  return {parts_of(floor)};
}

ExitField field_of(const DrillStage& stage, ExitId exit) {
  const CellGrid& grid = stage.grid;
  ExitField field{grid.within(band_along(stage.doorway(exit).span, -1, 0))};
  std::erase_if(field.cells, [&](CellIndex cell) { return !grid.has(cell, CellTag::Exit); });
  field.walk_m = grid.distances_m(field.cells, CellTag::Walkable, kAnyDistanceM, kNarrowCost);
  if (stage.wheeling_walls)
    field.wheel_m = grid.distances_m(field.cells, CellTag::Air, kAnyDistanceM, kNarrowCost);
  return field;
}

std::vector<CellIndex> standing_room_in(const DrillStage& stage, const Room& room) {
  constexpr CellIndex kEvery = 3;
  constexpr float kOffDoorM = 1.1f;
  const CellGrid& grid = stage.grid;
  const auto is_unfit = [&](CellIndex cell) {
    return cell % grid.columns() % kEvery != 0 || cell / grid.columns() % kEvery != 0 ||
           !grid.has(cell, CellTag::Walkable) || grid.has(cell, CellTag::Narrow) ||
           std::ranges::any_of(stage.ward().doorways, [&](const Doorway& way) {
             return way.kind != OpeningKind::Join && distance_to(way.span, grid.middle(cell)) < kOffDoorM;
           });
  };
  std::vector<CellIndex> cells = grid.within(room.outline);
  std::erase_if(cells, is_unfit);
  return cells;
}

void check_standing_room(const DrillStage& stage) {
  std::map<std::vector<RoomId>, std::size_t> placed;
  for (const Participant& person : stage.drill.people) {
    if (person.start || person.dependence) continue;
    std::size_t places = 0;
    for (const RoomId room : person.rooms.empty() ? stage.ward().rooms.ids() : person.rooms)
      places += stage.standing_room[room].size();
    if (++placed[person.rooms] > places)
      throw Refusal({stage.drill.file.string(), person.line,
                     fmt::format("there is standing room for only {} people in {}", places,
                                 person.rooms.empty() ? "the ward" : "these rooms")});
  }
}

void note_narrow_exits(DrillStage& stage) {
  for (const ExitId exit : stage.drill.exits.ids())
    if (stage.exits[exit].cells.empty())
      stage.notices.push_back(
          {stage.drill.file.string(), 0,
           fmt::format("the exit {} is too narrow to be used", stage.drill.exits[exit].name)});
}

}  // namespace

Result<std::shared_ptr<const DrillStage>> load_drill(const std::filesystem::path& path,
                                                     const DrillOptions& options) {
  return attempt([&]() -> std::shared_ptr<const DrillStage> {
    Drill drill = require(read_drill(path, options.feed));
    Floor floor = floor_with_porches(drill);
    WaypointGraph graph = build_waypoint_graph(floor);
    Walls walls(floor);
    CellGrid grid(drill, walls);
    const auto stage = std::make_shared<DrillStage>(
        DrillStage{std::move(drill), std::move(floor), std::move(graph), std::move(walls), std::move(grid)});
    stage->wheeling_walls = evacuation::wheeling_walls_of(*stage);
    for (const ExitId exit : stage->drill.exits.ids()) stage->exits.add(field_of(*stage, exit));
    for (const Room& room : stage->ward().rooms) stage->standing_room.add(standing_room_in(*stage, room));
    check_standing_room(*stage);
    note_narrow_exits(*stage);
    evacuation::lay_bedsides(*stage);
    if (stage->drill.feed && !(options.live && has_piped_feed(stage->drill))) {
      FeedBatch feed = require(read_feed(stage->drill));
      stage->readings = std::move(feed.readings);
      stage->notices.insert(stage->notices.end(), feed.notices.begin(), feed.notices.end());
    }
    return stage;
  });
}

Result<std::shared_ptr<const DrillStage>> with_fire_at(const DrillStage& stage, Vec2 place) {
  constexpr double kUsualStartS = 10;
  if (!stage.ward().room_at(place))
    return failure({.message = fmt::format("({:.2f}, {:.2f}) is in no room of the ward", place.x, place.y)});
  auto copy = std::make_shared<DrillStage>(stage);
  Drill& drill = copy->drill;
  const auto is_cause = [](const Incident& incident) {
    return incident.kind == Incident::Kind::Reading || incident.kind == Incident::Kind::Sound;
  };
  std::vector<double> starts_s(drill.dangers.size());
  std::ranges::transform(drill.dangers, starts_s.begin(), &Danger::start_s);
  for (const Incident& incident : drill.script)
    if (is_cause(incident)) starts_s.push_back(incident.time_s);
  std::erase_if(drill.script, is_cause);
  Danger fire = kUsualDangers[static_cast<std::size_t>(DangerKind::Fire)];
  fire.position = place;
  fire.start_s = starts_s.empty() ? kUsualStartS : std::ranges::min(starts_s);
  drill.dangers = {fire};
  copy->is_fire_placed = true;
  drill.description.clear();
  drill.feed.reset();
  copy->readings.clear();
  for (Sensor& sensor : drill.sensors) sensor.fed = false;
  return copy;
}

}  // namespace wardsim
