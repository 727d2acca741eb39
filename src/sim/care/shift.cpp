#include "sim/care/shift.h"

#include <algorithm>

namespace wardsim {

bool Shift::observer_sees(Vec2 point, float reach_m) const {
  if (!observer) return false;
  const Segment sight{point, crowd.position(*observer)};
  return sight.length() <= reach_m && std::ranges::none_of(stage.ward.walls, [&](const Segment& wall) {
           return intersection(sight, wall).has_value();
         });
}

bool Shift::is_abed(RoomId room) const {
  return std::ranges::none_of(stage.ward.rooms[room].zones, std::cref(is_up));
}

}  // namespace wardsim
