#include "sim/visitors/claims.h"

#include <algorithm>
#include <limits>

namespace wardsim::visiting {

void Claims::expect(RoomId room, const Period& stay) {
  care_[room].emplace(stay.end_s, stay.start_s);
  longest_care_s_ = std::max(longest_care_s_, stay.end_s - stay.start_s);
}

double Claims::next_care_s(RoomId room, double now_s) const {
  // The last to leave still has a chart to touch by the door.
  constexpr double kLeavingS = 4;
  const auto is_inside = [&](const Pedestrian& worker) {
    return contains(ward_->rooms[room].outline, crowd_->position(worker.walker));
  };
  if (std::ranges::any_of(staff_, is_inside)) return now_s;
  double next_s = std::numeric_limits<double>::infinity();
  for (auto visit = care_[room].lower_bound(now_s - kLeavingS);
       visit != care_[room].end() && visit->first - longest_care_s_ < next_s; ++visit)
    next_s = std::min(next_s, visit->second);
  return std::max(next_s, now_s);
}

bool Claims::is_wanted_by_staff(Vec2 position) const {
  return std::ranges::any_of(staff_, [&](const Pedestrian& worker) {
    return worker.destination && glm::distance(worker.destination->position, position) < 0.55f;
  });
}

std::optional<AgentId> Claims::worker_near(Vec2 position) const {
  for (const Pedestrian& worker : staff_)
    if (!worker.destination && glm::distance(crowd_->position(worker.walker), position) < 2.5f)
      return worker.agent;
  return std::nullopt;
}

bool Claims::is_free(Vec2 position, AgentId for_whom) const {
  return std::ranges::none_of(held_, [&](const auto& held) {
    return held.first != for_whom && glm::distance(held.second, position) < 0.55f;
  });
}

}  // namespace wardsim::visiting
