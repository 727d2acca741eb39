#include "training/drill_report/words.h"

#include <fmt/core.h>

#include "base/minutes.h"
#include "base/text.h"

namespace wardsim {
namespace {

constexpr float kByExitM = 3;
constexpr float kByDoorM = 1.5f;
constexpr float kLandmarkM = 8;

/// The room whose door is nearest, if that is within reach.
const Room* room_with_door_near(const Ward& ward, Vec2 place, float reach_m) {
  const Room* nearest = nullptr;
  for (const Doorway& doorway : ward.doorways) {
    const float distance_m = distance_to(doorway.span, place);
    if (doorway.kind != OpeningKind::Door || distance_m >= reach_m) continue;
    reach_m = distance_m;
    nearest = &ward.rooms[doorway.inner];
  }
  return nearest;
}

}  // namespace

std::string_view costs_text(const RouteCosts& costs) {
  if (costs.crowding) return costs.hazards ? "crowding and hazard costs" : "crowding costs";
  return costs.hazards ? "hazard costs" : "shortest routes";
}

std::string duration_text(std::optional<double> seconds) {
  return seconds ? minutes_and_seconds(*seconds) : "–";
}

const std::string& room_text(const Room& room) { return room.label.empty() ? room.name : room.label; }

std::string place_text(const Drill& drill, Vec2 place) {
  const Ward& ward = drill.ward();
  const std::optional<RoomId> id = ward.room_at(place);
  if (!id) return "outside";
  const Room& room = ward.rooms[*id];
  const Room* landmark =
      room.use == RoomUse::Corridor ? room_with_door_near(ward, place, kLandmarkM) : nullptr;
  return landmark ? fmt::format("{}, by {}", room_text(room), room_text(*landmark)) : room_text(room);
}

std::string passage_text(const Drill& drill, Vec2 place) {
  const Ward& ward = drill.ward();
  for (const DrillExit& exit : drill.exits)
    if (distance_to(ward.doorways[exit.doorway].span, place) < kByExitM)
      return is_listed("exit", folded(exit.name)) ? exit.name : exit.name + " exit";
  const Room* room = room_with_door_near(ward, place, kByDoorM);
  return room ? "Door of " + room_text(*room) : place_text(drill, place);
}

}  // namespace wardsim
