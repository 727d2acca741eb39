#include "sim/bustle/tour.h"

namespace wardsim {
namespace {

constexpr float kInsideDoorM = 1;
/// Rooms are listed along their corridors, so this leaves a walk between stops.
constexpr std::size_t kRoomsPerStop = 4;

}  // namespace

Tour::Tour(const Ward& ward) : crowd_(ward.floor, ward.graph), walker_(crowd_.add(ward.entrance)) {
  for (std::size_t zone = 0; zone < ward.zones.size(); zone += kRoomsPerStop) {
    const Zone& place = ward.zones[ZoneId(zone)];
    const Doorway& door = ward.doorways[*ward.rooms[place.room].door];
    const Vec2 position = door.span.middle() + door.inward() * kInsideDoorM;
    stops_.push_back({position, heading_of(ward.fixtures[place.bed].placement.apply(Vec2(1, 0)) - position)});
  }
  stops_.push_back(ward.entrance);
}

void Tour::step() {
  const bool there = crowd_.arrived(walker_) || crowd_.state(walker_) == WalkState::Standing;
  if (there && ++looked_for_ > kLookTicks) {
    const Placement& stop = stops_[stops_made_++ % stops_.size()];
    crowd_.walk_to(walker_, {.position = stop.position, .heading_rad = stop.heading_rad});
    looked_for_ = 0;
  }
  crowd_.step();
}

}  // namespace wardsim
