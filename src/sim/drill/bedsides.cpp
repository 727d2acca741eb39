#include "sim/drill/bedsides.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <fmt/core.h>

#include "model/floor/region.h"
#include "sim/drill/manoeuvre.h"

namespace wardsim::evacuation {
namespace {

Placement stance_at(const Ward& ward, const Zone& zone, std::string_view stance) {
  const auto found = std::ranges::find_if(
      ward.spots, [&](const Spot& spot) { return spot.fixture == zone.bed && spot.stance == stance; });
  assert(found != ward.spots.end());
  return found->placement;
}

bool can_leave(const DrillStage& stage, const Dependence& needs, const Placement& pose) {
  const Conveyance conveyance(needs.mobility);
  const Ward& ward = stage.ward();
  const Doorway& door = ward.doorways[*ward.rooms[ward.zones[needs.zone].room].door];
  if (door.span.length() < conveyance.width_m() || !conveyance.fits(pose, *stage.wheeling_walls))
    return false;
  std::vector<bool> has_left(ward.zones.size());
  has_left[needs.zone.index()] = needs.mobility == Mobility::Bed;
  const Clutter clutter{beds_at_home(ward, has_left)};
  std::vector<ExitId> exits = stage.drill.exits.ids();
  std::ranges::stable_sort(
      exits, {}, [&](ExitId exit) { return stage.exits[exit].wheel_m[stage.grid.at(pose.position)]; });
  return std::ranges::any_of(
      exits, [&](ExitId exit) { return !plan_manoeuvre(stage, conveyance, pose, exit, clutter).empty(); });
}

/// In the roomiest place near the bed, with its back to the door so that staff can reach the handles.
std::optional<Placement> place_for_chair(const DrillStage& stage, const Zone& zone) {
  constexpr float kRoomEnoughM = 1.1f;
  constexpr float kChairsApartM = 2;
  const Room& room = stage.ward().rooms[zone.room];
  const Vec2 foot = stance_at(stage.ward(), zone, "bed-foot").position;
  const Vec2 door = stage.ward().doorways[*room.door].span.middle();
  const Conveyance chair(Mobility::Wheelchair);
  const Clutter beds{beds_at_home(stage.ward(), std::vector<bool>(stage.ward().zones.size()))};
  std::optional<Placement> best;
  float best_merit = 0;
  for (const CellIndex cell : stage.grid.within(room.outline)) {
    const Vec2 place = stage.grid.middle(cell);
    const float eighths = std::round((heading_of(place - door) - room.placement.heading_rad) / (kPi / 4));
    const Placement pose{place, room.placement.heading_rad + eighths * kPi / 4};
    const float merit = stage.walls.clearance_m(place, kRoomEnoughM) - 0.1f * glm::distance(place, foot);
    const bool is_taken = std::ranges::any_of(stage.bedsides, [&](const Bedside& other) {
      return other.wheels && glm::distance(other.wheels->position, place) < kChairsApartM;
    });
    if ((best && merit <= best_merit) || is_taken || !stage.grid.has(cell, CellTag::Walkable) ||
        !chair.fits(pose, stage.walls) || beds.bars(chair.hull_at(pose)))
      continue;
    best = pose;
    best_merit = merit;
  }
  return best;
}

Bedside bedside_of(DrillStage& stage, Participant& patient) {
  const Ward& ward = stage.ward();
  Dependence& needs = *patient.dependence;
  const Zone& zone = ward.zones[needs.zone];
  const Placement beside = stance_at(ward, zone, "bedside");
  if (needs.mobility == Mobility::Walk)
    return {stance_at(ward, zone, "bed-foot"), beside.apply(Placement{{0, 0}, kPi})};
  const auto about = [&](std::string_view complaint) {
    return Diagnostic{stage.drill.file.string(), patient.line, fmt::format("{}: {}", zone.name, complaint)};
  };
  if (needs.mobility == Mobility::Bed) {
    const Placement pose = Conveyance(Mobility::Bed).pose_of(ward.fixtures[zone.bed].placement);
    if (can_leave(stage, needs, pose)) return {.attend = beside, .wheels = pose};
    stage.notices.push_back(
        about("the bed cannot be wheeled to any exit, so the patient goes by wheelchair"));
    needs.mobility = Mobility::Wheelchair;
  }
  const std::optional<Placement> pose = place_for_chair(stage, zone);
  if (!pose || !can_leave(stage, needs, *pose))
    throw Refusal(about("there is no room to wheel a chair from here to an exit; try moves=\"walk\""));
  return {.attend = Conveyance(Mobility::Wheelchair).pusher_at(*pose), .wheels = pose};
}

}  // namespace

std::optional<Walls> wheeling_walls_of(const DrillStage& stage) {
  if (std::ranges::none_of(stage.drill.people, [](const Participant& person) {
        return person.dependence && person.dependence->mobility != Mobility::Walk;
      }))
    return std::nullopt;
  // The floor has lost the slits behind its beds too, so all of each bed's room is laid again.
  constexpr float kSlitM = 0.2f;
  const Ward& ward = stage.ward();
  Rings floor;
  for (const FloorPart& part : stage.floor.parts) floor = united(floor, rings_of(part));
  Rings rooms;
  for (const Room& room : ward.rooms)
    if (!room.zones.empty()) rooms.push_back(room.outline);
  Rings loose;
  Rings fixed;
  for (const Fixture& fixture : ward.fixtures) {
    const FixtureKind& kind = ward.kinds[fixture.kind];
    for (const Solid& solid : kind.solids)
      (stage.drill.beds_move && is_wheeled_away(kind) ? loose : fixed)
          .push_back(footprint_of(solid, fixture.placement));
  }
  return Walls({parts_of(united(floor, without(shared(grown(loose, kSlitM), rooms), fixed)))});
}

void lay_bedsides(DrillStage& stage) {
  for (Participant& person : stage.drill.people)
    stage.bedsides.push_back(person.dependence ? bedside_of(stage, person) : Bedside());
}

}  // namespace wardsim::evacuation
