#include "sim/crowd/legs.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/plane.h"

namespace wardsim::walking {
namespace {

constexpr float kSpeedingUpMps2 = 1.9f;
constexpr float kGripMps2 = 4.5f;  ///< For braking and swerving.
constexpr float kHaltingMps2 = 3;
constexpr float kDockingMps2 = 1.7f;
constexpr float kSidestepMps = 0.5f;
constexpr float kFastestTurnRadps = 4;
constexpr float kTurnGripRadps2 = 22;
constexpr float kOnSpotM = 0.004f;

/// Close to the angle from one unit vector to another; exact for small ones.
float angle_to(Vec2 from, Vec2 to) {
  const float sine = cross(from, to);
  return glm::dot(from, to) >= 0 ? sine * (1 + 0.4f * sine * sine)
                                 : std::copysign(2.8f - 1.4f * std::abs(sine), sine);
}

void turn(Walker& walker, float gain) {
  float error_rad = angle_to(walker.heading, walker.stride.face);
  // An about-turn goes on the way that it began.
  if (std::abs(error_rad) > 2 && std::abs(walker.turn_radps) > 0.5f)
    error_rad = std::copysign(error_rad, walker.turn_radps);
  const float wanted_radps = std::clamp(error_rad * gain, -kFastestTurnRadps, kFastestTurnRadps);
  constexpr float kMostChange = kTurnGripRadps2 * kTickSeconds;
  walker.turn_radps += std::clamp((wanted_radps - walker.turn_radps) * 0.6f, -kMostChange, kMostChange);
  const float angle_rad = walker.turn_radps * kTickSeconds;
  const Vec2 heading = turned(walker.heading, {1 - angle_rad * angle_rad / 2, angle_rad});
  walker.heading = heading * (1.5f - squared(heading) / 2);
}

Vec2 wanted_velocity(const Walker& walker) {
  Vec2 course = walker.stride.course;
  float speed_mps = walker.stride.speed_mps;
  if (walker.leg.to.is_goal && walker.ends_exactly() && walker.state != WalkState::GivingWay) {
    const Vec2 to_end = walker.leg.to.position - walker.body.position;
    const float distance_m = glm::length(to_end);
    speed_mps =
        std::min({speed_mps, std::sqrt(2 * kDockingMps2 * distance_m), distance_m / (2 * kTickSeconds)});
    if (walker.stride.docks) course = unit_or(to_end, course);
  }
  // Nobody strides out sideways or backwards.
  const float squareness = ramp(glm::dot(course, walker.heading), 0.3f, 0.85f);
  return course * std::min(speed_mps, kSidestepMps + squareness * std::max(speed_mps - kSidestepMps, 0.f));
}

void step_towards(BodyIndex self, Walker& walker, Vec2 wanted, float grip_mps2, const Scene& scene,
                  Contacts& contacts) {
  Body& body = walker.body;
  const Vec2 velocity = at_most(body.velocity + at_most(wanted - body.velocity, grip_mps2 * kTickSeconds),
                                glm::length(body.velocity) + kSpeedingUpMps2 * kTickSeconds);
  const Vec2 step = contacts.allow(self, walker, velocity * kTickSeconds, scene);
  body.position += step;
  body.velocity = step * static_cast<float>(kTicksPerSecond);
}

void note_arrival(Walker& walker) {
  if (!walker.leg.to.is_goal || walker.errand != Errand::Walk) return;
  const Body& body = walker.body;
  if (!walker.ends_exactly()) {
    if (squared(walker.goal.position - body.position) > squared(walker.goal.radius_m)) return;
    walker.arrived = true;
    halt(walker);
    return;
  }
  // Someone beside the spot may keep the walker from its very middle.
  const float near_enough_m = walker.awaits_spot                 ? 0.1f
                              : walker.patience.stalled_s > 0.7f ? 0.015f
                                                                 : kOnSpotM;
  if (squared(walker.leg.to.position - body.position) > squared(near_enough_m)) return;
  if (walker.awaits_spot)
    walker.errand = Errand::Park;
  else if (squared(body.velocity) < squared(0.15f)) {
    walker.arrived = !walker.goal.heading_rad;
    halt(walker);
  }
}

void come_to_rest(BodyIndex self, Walker& walker, const Scene& scene, Contacts& contacts) {
  step_towards(self, walker, Vec2(0), kHaltingMps2, scene, contacts);
  turn(walker, 8);
  const bool is_still = walker.body.velocity == Vec2(0);
  walker.state = is_still ? WalkState::Turning : WalkState::Walking;
  if (!is_still || std::abs(walker.turn_radps) > 0.2f ||
      squared(walker.heading - walker.stride.face) > squared(0.012f))
    return;
  walker.heading = walker.stride.face;
  walker.turn_radps = 0;
  walker.errand = Errand::None;
  walker.state = WalkState::Standing;
  walker.arrived = walker.arrived || walker.goal.heading_rad;
}

}  // namespace

void halt(Walker& walker) {
  walker.errand = Errand::Halt;
  walker.request = Request::None;
  walker.awaits_spot = false;
  const Body& body = walker.body;
  walker.body = {.position = body.position,
                 .velocity = body.velocity,
                 .radius_m = body.radius_m,
                 .speed_mps = body.speed_mps};
  const float coasting_rad = walker.turn_radps / 8;
  walker.stride = {.course = walker.stride.course,
                   .face = walker.goal.heading_rad ? direction_of(*walker.goal.heading_rad)
                                                   : turned(walker.heading, direction_of(coasting_rad))};
}

void move(BodyIndex self, Walker& walker, const Scene& scene, Contacts& contacts) {
  if (walker.errand == Errand::Halt) {
    come_to_rest(self, walker, scene, contacts);
    return;
  }
  turn(walker, 6.5f);
  step_towards(self, walker,
               walker.errand == Errand::Park && !walker.body.gives_way ? Vec2(0) : wanted_velocity(walker),
               kGripMps2, scene, contacts);
  note_arrival(walker);
}

}  // namespace wardsim::walking
