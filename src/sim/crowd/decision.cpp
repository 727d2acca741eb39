#include "sim/crowd/decision.h"

#include <algorithm>

#include "sim/crowd/lanes.h"
#include "sim/crowd/plane.h"
#include "sim/crowd/radar.h"
#include "sim/crowd/right_of_way.h"

namespace wardsim::walking {
namespace {

constexpr float kProgressM = 0.1f;
constexpr float kStalledS = 1;
constexpr float kHeldMps = 0.3f;
constexpr float kHeldS = 0.2f;
constexpr float kPressesAfterS = 1.5f;  ///< Without progress, however busily it moves.
constexpr float kSeesSpotFromM = 3;
constexpr float kDockingM = 1;
/// Within this of a spot one turns to its heading, and takes the last step sideways if need be.
constexpr float kSidlingM = 0.45f;
constexpr float kBacksAwayS = 1.5f;  ///< Someone who must retreat for longer turns round to do it.

/// Someone who waits lets the other get well away before moving in.
bool goal_is_taken(BodyIndex self, const Walker& walker, const Scene& scene) {
  constexpr float kLeavingM = 0.4f;
  const Body& body = walker.body;
  const float slack_m = walker.goal.is_exact() ? 0.01f : walker.goal.radius_m - 0.02f;
  const float reach_m = body.radius_m + scene.bodies.widest_radius_m() + kLeavingM;
  bool taken = false;
  scene.bodies.each_in(box_round(walker.end, reach_m), [&](BodyIndex index, const Body& other) {
    if (index == self) return;
    const float gap_m = glm::distance(other.position, walker.end) - other.radius_m - body.radius_m + slack_m;
    const bool is_leaving = walker.awaits_spot && squared(other.velocity) > 0.01f;
    taken = taken || (other.stands && gap_m < 0) || (is_leaving && gap_m < kLeavingM) ||
            (walker.awaits_spot && gap_m < 0 && other.wish != Vec2(0));
  });
  return taken;
}

void watch_goal(BodyIndex self, Walker& walker, const Scene& scene) {
  if (!walker.awaits_spot &&
      (walker.leg.to.beyond_m > kSeesSpotFromM || walker.remaining_m() > kSeesSpotFromM))
    return;
  if (goal_is_taken(self, walker, scene) != walker.awaits_spot)
    walker.request = walker.awaits_spot ? Request::Route : Request::WaitingPlace;
}

float mark_of_standers(const Walker& walker, const Surroundings& seen) {
  float mark = 0;
  for (const Neighbour& other : seen.people)
    if (other.body->stands && other.gap_m() < 0.7f)
      mark += 1 + glm::dot(other.body->position - walker.end, Vec2(1, 0.7f));
  return mark;
}

/// In the open, a straggler whom a stream keeps turning back takes the right of way until under way again.
/// Queues and narrow places are left to clear one stream at a time, which is quicker.
void insist_if_set_back(Walker& walker, const Aim& aim, const Surroundings& seen, const Scene& scene) {
  constexpr float kLongestSetBackS = 2;
  constexpr std::int32_t kInsistingRank = 1 << 30;  // Less the tick, so that the first to insist goes first.
  Patience& patience = walker.patience;
  patience.set_back_s += kDecisionSeconds;
  if (walker.remaining_m() < patience.best_remaining_m - 0.5f) {
    patience.best_remaining_m = walker.remaining_m();
    patience.set_back_s = 0;
    if (patience.has_insisted) patience.rank = std::min(patience.rank, 0);
    patience.has_insisted = false;
  }
  // A corner close ahead may be the mouth of a narrow place.
  const bool is_open = aim.width_m >= 1.6f && (walker.leg.to.is_goal || aim.distance_m > kWallSightM);
  if (patience.set_back_s < kLongestSetBackS || !walker.body.gives_way || !is_open) return;
  const auto is_fellow = [&](const Neighbour& other) {
    return !other.body->stands && other.gap_m() < 1.2f &&
           glm::dot(other.body->goal - other.body->position, walker.end - walker.body.position) > 0;
  };
  if (std::ranges::count_if(seen.people, is_fellow) > 2) return;
  patience.set_back_s = 0;
  patience.has_insisted = true;
  patience.rank = kInsistingRank - scene.tick;
}

void keep_time(Walker& walker, const Aim& aim) {
  Patience& patience = walker.patience;
  const float remaining_m = walker.remaining_m();
  const bool progressed =
      remaining_m < patience.least_remaining_m - std::min(kProgressM, 0.3f * walker.body.speed_mps);
  if (progressed || walker.body.gives_way) patience.least_remaining_m = remaining_m;
  patience.stalled_s = progressed || walker.body.gives_way ? 0 : patience.stalled_s + kDecisionSeconds;
  if (progressed && !walker.body.gives_way) patience.cornered_s = 0;
  // Until it has had to give way, its claim is how deep it is in a narrow place: people leave before others
  // enter.
  const bool is_narrow = aim.width_m < 5 * walker.body.radius_m;
  if (patience.rank >= 0 && progressed && !patience.has_insisted)
    patience.rank = is_narrow ? patience.rank + 1 : 0;
}

/// Asks for a detour if the radar sees no way past those who stand, and for a new route after a stall.
void reconsider(Walker& walker, const Aim& aim, const Steering& steering, const Surroundings& seen) {
  const Patience& patience = walker.patience;
  if (walker.request != Request::None || patience.since_plan_s < 0.5f) return;
  const Vec2 to_bend = walker.leg.to.position - walker.body.position;
  const bool stalled = patience.stalled_s > kStalledS && patience.since_plan_s > kStalledS;
  if (seen.people.size() > static_cast<std::size_t>(seen.walking) &&
      patience.since_plan_s > patience.retry_s) {
    const bool covered = !walker.leg.to.is_goal && seen.standers_obstruct({to_bend, to_bend});
    const bool barred = seen.standers_obstruct(
        {Vec2(0), aim.direction * std::min(aim.distance_m, stalled ? 1 : kRadarRangeM)});
    if (covered || (barred && (!steering.is_free || stalled))) walker.request = Request::Detour;
  }
  if (walker.request == Request::None && stalled &&
      seen.walls_obstruct({Vec2(0), to_bend}, walker.body.radius_m - 0.01f))
    walker.request = walker.leg.is_detour ? Request::Detour : Request::Route;
}

/// People face where they walk; at a shuffle they keep facing where they mean to go.
void choose_face(Walker& walker, const Aim& aim) {
  Stride& stride = walker.stride;
  if (walker.leg.to.is_goal && walker.goal.heading_rad && !walker.awaits_spot && aim.distance_m < kSidlingM) {
    stride.face = direction_of(*walker.goal.heading_rad);
    return;
  }
  const float walking = ramp(stride.speed_mps, 0.25f, 0.7f);
  const Vec2 wanted = unit_or(aim.direction + (stride.course - aim.direction) * walking, aim.direction);
  // Small changes of course are taken up slowly, so that the shoulders do not follow every correction.
  const float change = 1 - glm::dot(wanted, stride.face);
  const float share = std::lerp(std::lerp(0.1f, 0.33f, walking), 1.f, ramp(change, 0.05f, 0.7f));
  stride.face = unit_or(stride.face + (wanted - stride.face) * share, wanted);
}

void make_room(Walker& walker, const Neighbour& asker, Vec2 aim, const Surroundings& seen) {
  give_way(walker, asker, aim, seen);
  walker.state = WalkState::GivingWay;
  walker.stride.docks = false;
  walker.patience.held_s = 0;
  const bool retreats = glm::dot(walker.body.velocity, walker.stride.course) > 0.25f;
  walker.patience.yielding_s += retreats ? kDecisionSeconds : 0.001f;
  if (!retreats || walker.patience.yielding_s < kBacksAwayS) return;
  // The course zigzags between the walls of a narrow passage; the asker's wish runs straight along it.
  Stride& stride = walker.stride;
  const Vec2 wanted = glm::dot(stride.course, asker.body->wish) > 0.6f ? asker.body->wish : stride.course;
  stride.face = glm::dot(wanted, stride.face) < 0.7f ? wanted : unit_or(stride.face + 0.2f * wanted, wanted);
}

void stay_parked(BodyIndex self, Walker& walker, const Scene& scene, const Surroundings& seen) {
  Patience& patience = walker.patience;
  patience.rank = -scene.tick - 4 * kTicksPerDecision;
  patience.stalled_s = 0;
  if (!walker.awaits_spot && walker.request == Request::None && patience.since_plan_s > 0.4f) {
    const float mark = mark_of_standers(walker, seen);
    if (patience.since_plan_s > patience.retry_s || std::abs(mark - patience.standers_mark) > 0.02f)
      walker.request = Request::Detour;
    patience.standers_mark = mark;
  }
  if (const Neighbour* asker = settle_claim(self, walker, Vec2(0), seen, scene)) {
    make_room(walker, *asker, Vec2(0), seen);
    return;
  }
  walker.state = WalkState::Waiting;
  walker.body.wish = Vec2(0);
  walker.body.presses = false;
  walker.stride.speed_mps = 0;
  walker.stride.docks = false;
  patience.yielding_s = 0;
  if (walker.awaits_spot) walker.stride.face = unit_or(walker.end - walker.body.position, walker.heading);
}

void press_if_held(Walker& walker, const Aim& aim, const Steering& steering) {
  Body& body = walker.body;
  Patience& patience = walker.patience;
  float onward_mps = steering.speed_mps * glm::dot(steering.course, steering.wish);
  const bool is_in_contact = walker.stride.speed_mps > kHeldMps && walker.body_gap_m < 0.02f;
  if (is_in_contact) onward_mps = std::min(onward_mps, glm::length(body.velocity) + 0.1f);
  const bool is_held = onward_mps < std::min(kHeldMps, aim.speed_mps / 2);
  patience.held_s = is_held ? patience.held_s + kDecisionSeconds : 0;
  body.presses = patience.held_s > kHeldS || patience.stalled_s > kPressesAfterS;
  body.wish = is_held || patience.stalled_s >= kStalledS ? steering.wish : steering.course;
}

WalkState state_on(const Walker& walker, const Aim& aim, const Steering& steering) {
  if (walker.patience.held_s > kHeldS) return WalkState::Waiting;
  return steering.avoids && walker.overtaking.phase == WalkState::Walking ? WalkState::Avoiding : aim.state;
}

void walk_on(BodyIndex self, Walker& walker, const Route& route, const Scene& scene,
             const Surroundings& seen) {
  advance_on_route(walker, route, seen, scene);
  const Aim aim = aim_along_lane(walker, seen);
  insist_if_set_back(walker, aim, seen, scene);
  keep_time(walker, aim);
  if (const Neighbour* asker = settle_claim(self, walker, aim.direction, seen, scene)) {
    make_room(walker, *asker, aim.direction, seen);
    return;
  }
  walker.patience.yielding_s = 0;

  const Steering steering = steer(walker, aim, seen);
  press_if_held(walker, aim, steering);

  walker.stride.course = steering.course;
  walker.stride.speed_mps = steering.speed_mps;
  walker.stride.docks = walker.leg.to.is_goal && walker.ends_exactly() &&
                        aim.distance_m < kDockingM + 0.3f * aim.speed_mps &&
                        (aim.distance_m < 0.15f || glm::dot(steering.course, aim.direction) > 0.98f);
  choose_face(walker, aim);
  walker.state = state_on(walker, aim, steering);
  reconsider(walker, aim, steering, seen);
}

}  // namespace

void decide(BodyIndex self, Walker& walker, const Route& route, const Scene& scene, Surroundings& seen) {
  walker.must_decide = false;
  walker.patience.since_plan_s += kDecisionSeconds;
  seen.look(self, walker, scene);
  if (walker.errand == Errand::Park)
    stay_parked(self, walker, scene, seen);
  else if (walker.patience.stepping_back_s > 0)
    step_back(self, walker, seen, scene);
  else
    walk_on(self, walker, route, scene, seen);
  watch_goal(self, walker, scene);
}

}  // namespace wardsim::walking
