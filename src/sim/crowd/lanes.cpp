#include "sim/crowd/lanes.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/overtaking.h"
#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

constexpr float kLaneLookAheadM = 1;  ///< An error of this size gives the steepest merge.
constexpr float kTrafficLookAheadM = 0.6f;
constexpr float kSteepestMerge = 0.97f;  ///< A tangent, just under that of 45 degrees.
constexpr float kTaper = 0.25f;          ///< The slope at which a lane runs out before its leg ends.
constexpr float kLanelessEndM = 1.2f;
constexpr float kOnLaneM = 0.05f;
constexpr float kWallComfortM = 0.2f;
constexpr float kBendBrakingMps2 = 1.5f;

bool has_reached(const Walker& walker, const Bend& next, const Surroundings& seen, const Scene& scene) {
  const Leg& leg = walker.leg;
  const Body& body = walker.body;
  const Vec2 to_bend = leg.to.position - body.position;
  const float distance_m = glm::length(to_bend);
  if (distance_m < 0.06f + 0.15f * glm::length(body.velocity)) return true;

  const bool is_past = glm::dot(to_bend, leg.to.position - leg.from) < 0;
  const bool may_cut = leg.to.is_corner && (distance_m < 1.5f || !leg.is_detour);
  if (!is_past && !may_cut && distance_m > leg.to.hit_radius_m) return false;
  const Vec2 soon = body.velocity * 0.1f;
  const Segment way{soon, next.position - body.position};
  const float radius_m = body.radius_m + std::min(is_past ? 0 : 0.04f, walker.wall_gap_m - 0.01f);
  return !seen.walls_obstruct(way, radius_m) && !(leg.is_detour && seen.standers_obstruct(way)) &&
         scene.walls.is_clear({next.position, body.position + soon}, radius_m);
}

/// Narrows the track to the walls beside the next few metres.
void measure_walls(Track& track, std::span<const Wall> walls) {
  constexpr float kBackM = -0.2f;
  const float front_m = std::min(track.to_go_m, kWallSightM);
  // Not std::clamp: once the waypoint has been passed, the front may be behind the back.
  const auto in_sight = [&](float along_m) { return std::min(std::max(along_m, kBackM), front_m); };
  const Vec2 right = right_of(track.along);
  track.left_wall_m = track.offset_m - kWallSightM;
  track.right_wall_m = track.offset_m + kWallSightM;
  for (const Wall& wall : walls) {
    const float start_m = glm::dot(wall.start, track.along);
    const float end_m = glm::dot(wall.end, track.along);
    if (std::max(start_m, end_m) < kBackM || std::min(start_m, end_m) > front_m) continue;
    float first_m = glm::dot(wall.start, right) + track.offset_m;
    float last_m = glm::dot(wall.end, right) + track.offset_m;
    if (std::abs(end_m - start_m) > 0.01f) {
      const float slope = (last_m - first_m) / (end_m - start_m);
      first_m += slope * (in_sight(start_m) - start_m);
      last_m += slope * (in_sight(end_m) - end_m);
    }
    if (first_m + last_m > 0)
      track.right_wall_m = std::min({track.right_wall_m, first_m, last_m});
    else
      track.left_wall_m = std::max({track.left_wall_m, first_m, last_m});
  }
}

Track track_of(const Walker& walker, const Surroundings& seen) {
  const Leg& leg = walker.leg;
  Track track{.along = unit_or(leg.to.position - leg.from, walker.heading)};
  const Vec2 from_end = walker.body.position - leg.to.position;
  track.to_go_m = -glm::dot(from_end, track.along);
  track.offset_m = glm::dot(from_end, right_of(track.along));
  measure_walls(track, seen.walls);
  return track;
}

/// Half a shoulder width to the right; further if the line runs too near the left wall for anyone to pass.
float lane_in(const Track& track, const Walker& walker, bool in_throng) {
  // Where room is short, people give up their comfortable distance from the wall.
  const float radius_m = walker.body.radius_m;
  const float spare_m = track.right_wall_m - track.left_wall_m - 4 * radius_m;
  const float least_comfort_m = spare_m > 0 ? std::min(kWallComfortM, spare_m / 5) : kWallComfortM;
  const float comfort_m = std::lerp(kWallComfortM, least_comfort_m, in_throng ? 1 : walker.traffic);
  const float leftmost_m = track.left_wall_m + radius_m + comfort_m;
  const float rightmost_m = track.right_wall_m - radius_m - comfort_m;
  if (leftmost_m > rightmost_m) return (leftmost_m + rightmost_m) / 2;
  const float lane_m = std::max(radius_m, leftmost_m + 2 * radius_m);
  if (!in_throng) return std::min(lane_m, rightmost_m);

  // A throng edges right while others come against it, the more so the slower it goes, until two streams
  // form.
  const float speed_share = glm::length(walker.body.velocity) / std::max(walker.body.speed_mps, 0.1f);
  const float edging_m = lane_m * std::lerp(2.4f, 1.2f, ramp(speed_share, 0.3f, 0.7f));
  return std::min(std::lerp(std::max(0.f, leftmost_m), edging_m, walker.traffic), rightmost_m);
}

/// The offset at which to pass the end of the leg.
float lane_at_end(const Leg& leg, float lane_m, float traffic) {
  const Bend& bend = leg.to;
  if (bend.is_goal || !bend.two_way) return 0;
  if (!bend.is_corner) return leg.lane_goes_on ? lane_m : 0;
  // The inside of a left turn belongs to those who come the other way.
  return bend.turns_left ? traffic * (std::min(bend.hit_radius_m, 1.f) - 0.1f) : 0;
}

WalkState lane_state(Leg& leg, const Track& track, bool tapers) {
  const float error_m = std::abs(leg.lane_m - track.offset_m);
  if (leg.lane_m > kOnLaneM && !tapers) {
    leg.had_lane = true;
    return error_m < kOnLaneM ? WalkState::InLane : WalkState::MergingOn;
  }
  leg.had_lane = leg.had_lane && track.offset_m > kOnLaneM;
  return leg.had_lane ? WalkState::MergingOff : WalkState::Walking;
}

}  // namespace

void begin_route(Walker& walker, const Route& route, bool is_detour) {
  walker.leg = {.from = walker.body.position, .to = route.bends.front(), .is_detour = is_detour};
  walker.patience.least_remaining_m = walker.remaining_m();
  walker.patience.since_plan_s = 0;
}

void advance_on_route(Walker& walker, const Route& route, const Surroundings& seen, const Scene& scene) {
  Leg& leg = walker.leg;
  while (leg.index + 1 < route.count && has_reached(walker, route.bends[leg.index + 1], seen, scene)) {
    // Lanes lie along the links between a ward's own waypoints.
    const bool on_link = !leg.to.is_corner && !route.bends[leg.index + 1].is_corner;
    leg.from = on_link ? leg.to.position : walker.body.position;
    leg.to = route.bends[++leg.index];
    leg.lane_goes_on = true;
  }
  if (!leg.to.is_corner && leg.lane_goes_on && leg.index + 1 < route.count &&
      glm::distance(walker.body.position, leg.to.position) < 4) {
    const Vec2 lane_end =
        leg.to.position + right_of(unit_or(leg.to.position - leg.from, walker.heading)) * leg.lane_m;
    leg.lane_goes_on =
        scene.walls.is_clear({lane_end, route.bends[leg.index + 1].position}, walker.body.radius_m + 0.05f);
  }
  const bool runs_out = leg.index + 1 == route.count && !leg.to.is_goal;
  const Segment way{Vec2(0), leg.to.position - walker.body.position};
  if (runs_out ||
      (walker.patience.since_plan_s > 0.3f && seen.walls_obstruct(way, 0.4f * walker.body.radius_m)))
    walker.request = leg.is_detour ? Request::Detour : Request::Route;
}

Aim aim_along_lane(Walker& walker, const Surroundings& seen) {
  Leg& leg = walker.leg;
  const Body& body = walker.body;
  // In a throng nobody fights back to a line: the leg starts wherever the flow has put them.
  leg.in_throng = seen.walking >= (leg.in_throng ? kThrong - 1 : kThrong);
  const bool in_throng = leg.in_throng && walker.overtaking.slower == kNobody;
  if (in_throng || walker.patience.yielding_s > 0) leg.from = body.position;

  const Track track = track_of(walker, seen);
  const Vec2 right = right_of(track.along);
  const bool has_lane = !leg.is_detour && (leg.to.is_corner || leg.to.two_way);
  const float full_lane_m = has_lane ? lane_in(track, walker, in_throng) : 0;
  // If the way on is still out of sight by now, it is sure to be in sight from the waypoint itself.
  const float end_m = lane_at_end(leg, full_lane_m, walker.traffic) * ramp(track.to_go_m, 0.2f, 0.6f);
  const float spread_m = kTaper * std::max(track.to_go_m - kLanelessEndM, 0.f);
  leg.lane_m = std::clamp(full_lane_m, end_m - spread_m, end_m + spread_m);

  const Vec2 to_end = leg.to.position + right * end_m - body.position;
  Aim aim{.distance_m = glm::length(to_end), .width_m = track.right_wall_m - track.left_wall_m};
  aim.state = lane_state(leg, track, leg.lane_m < full_lane_m);
  const float hurry = overtake(walker, seen, track, !in_throng);
  if (walker.overtaking.phase != WalkState::Walking) aim.state = walker.overtaking.phase;
  aim.speed_mps = std::min(body.speed_mps * hurry,
                           std::sqrt(squared(leg.to.speed_mps) + 2 * kBendBrakingMps2 * aim.distance_m));

  const float steepest = aim.state == WalkState::Merge ? kTaper : kSteepestMerge;
  const float slope = std::clamp(
      (leg.lane_m - track.offset_m) / std::lerp(kLaneLookAheadM, kTrafficLookAheadM, walker.traffic),
      -steepest, steepest);
  aim.follows_lane = track.to_go_m > kLanelessEndM + std::abs(track.offset_m - end_m);
  aim.direction = unit_or(aim.follows_lane ? track.along + right * slope : to_end, walker.heading);
  if (std::abs(track.offset_m - leg.lane_m) > 1.6f) leg.from = body.position;
  return aim;
}

}  // namespace wardsim::walking
