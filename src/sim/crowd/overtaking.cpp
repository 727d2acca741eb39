#include "sim/crowd/overtaking.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

constexpr float kSlowerShare = 0.88f;
constexpr float kPassFromM = 2.2f;
constexpr float kPassingGapM = 0.18f;
constexpr float kClearAheadM = 0.35f;
constexpr float kRoomToPassM = 3;  ///< Nobody pulls out with less of the leg than this to go.

bool is_slower(const Body& other, const Body& self, const Track& track) {
  return !other.stands && other.speed_mps < kSlowerShare * self.speed_mps &&
         glm::dot(other.wish, track.along) > 0.8f && glm::dot(other.velocity, track.along) > 0.15f;
}

float offset_of(const Neighbour& other, const Track& track) {
  return track.offset_m + glm::dot(other.offset, right_of(track.along));
}

/// The line on which to pass on this side, if a body fits there.
std::optional<float> passing_lane(const Neighbour& other, const Track& track, float radius_m, float side) {
  const float theirs_m = offset_of(other, track);
  const float wall_m = side > 0 ? track.right_wall_m : track.left_wall_m;
  const float spare_m = (wall_m - theirs_m) * side - other.touching_m - radius_m;
  if (spare_m < 0.08f) return std::nullopt;
  return theirs_m + side * (other.touching_m + std::min(kPassingGapM, spare_m / 2));
}

void look_for_slower(Walker& walker, const Surroundings& seen, const Track& track) {
  float nearest_m = kRadarRangeM;
  for (const Neighbour& other : seen.people) {
    const float ahead_m = glm::dot(other.offset, track.along);
    if (ahead_m < 0 || ahead_m > nearest_m || !is_slower(*other.body, walker.body, track)) continue;
    if (std::abs(offset_of(other, track) - track.offset_m) > other.touching_m) continue;
    for (const float side : {-1.f, 1.f}) {
      if (!passing_lane(other, track, walker.body.radius_m, side)) continue;
      walker.overtaking = {other.index, WalkState::Approach, side};
      nearest_m = ahead_m;
    }
  }
}

}  // namespace

float overtake(Walker& walker, const Surroundings& seen, const Track& track, bool may_begin) {
  Overtaking& overtaking = walker.overtaking;
  if (overtaking.slower == kNobody && may_begin && seen.oncoming == 0 && track.to_go_m > kRoomToPassM)
    look_for_slower(walker, seen, track);
  if (overtaking.slower == kNobody) {
    if (!may_begin || std::abs(walker.leg.lane_m - track.offset_m) < 0.05f || track.to_go_m < 1)
      overtaking.phase = WalkState::Walking;
    return 1;
  }

  const auto slower = std::ranges::find(seen.people, overtaking.slower, &Neighbour::index);
  const bool goes_on = slower != seen.people.end() && is_slower(*slower->body, walker.body, track) &&
                       glm::dot(slower->offset, track.along) > -slower->touching_m - kClearAheadM &&
                       !walker.body.presses;
  const std::optional<float> lane_m =
      goes_on ? passing_lane(*slower, track, walker.body.radius_m, overtaking.side) : std::nullopt;
  if (!lane_m) {
    overtaking = {.phase = overtaking.phase == WalkState::Pass ? WalkState::Merge : WalkState::Walking};
    return 1;
  }
  if (slower->distance_m < kPassFromM) overtaking.phase = WalkState::Pass;
  if (overtaking.phase == WalkState::Approach) return 1;
  walker.leg.lane_m = *lane_m;
  return kPassingHurry;
}

}  // namespace wardsim::walking
