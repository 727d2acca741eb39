#include "view/cleaning/cleaner.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace wardsim {
namespace {

constexpr float kCleanerWalkMps = 1.1f;
constexpr float kCleanerTiltRad = 1.3f;
constexpr float kStraightensPerS = 5;

}  // namespace

WorkPlace entrance_of(const cleaning::Exercise& exercise) {
  const Placement& start = exercise.start;
  return {start.position, {to_world(start.position, kEyeHeightM), start.heading_rad, -0.22f}};
}

Cleaner::Cleaner(const cleaning::Exercise& exercise, const cleaning::Scene& scene)
    : exercise_(&exercise),
      places_(exercise, scene),
      obstacles_(ward_with_equipment(exercise)),
      start_(entrance_of(exercise)),
      now_(start_) {}

void Cleaner::step_up_to(cleaning::ComponentId id) {
  const std::optional<WorkPlace> place = places_.find(id);
  if (!place) return;
  step_ = {now_, *place};
  at_ = id;
}

void Cleaner::step_back() {
  step_ = {now_, start_};
  at_.reset();
}

bool Cleaner::can_work_on(cleaning::ComponentId id) const {
  return at_ == id ||
         (shows_whole(now_.gaze, exercise_->components[id]) && places_.can_work(now_.gaze.eye, id));
}

void Cleaner::look(Vec2 angles_rad) {
  if (step_) return;
  now_.gaze.heading_rad += angles_rad.x;
  now_.gaze.pitch_rad = std::clamp(now_.gaze.pitch_rad + angles_rad.y, -kCleanerTiltRad, kCleanerTiltRad);
}

void Cleaner::carry_on_stepping(float dt_s) {
  const Gaze& from = step_->from.gaze;
  const Gaze& to = step_->to.gaze;
  const float way_m = glm::distance(from.eye, to.eye);
  const float turn_rad = wrap_angle(to.heading_rad - from.heading_rad);
  step_->share += dt_s / (0.35f + 0.2f * way_m + 0.22f * std::abs(turn_rad));
  if (step_->share >= 1) {
    now_ = step_->to;
    step_.reset();
    return;
  }
  // On a long way the head comes up, so that it clears the furniture and the room can be seen going by.
  const float share = glm::smoothstep(0.f, 1.f, step_->share);
  const float rise = std::sin(kPi * share) * std::min(way_m / 2, 1.f);
  Gaze& gaze = now_.gaze;
  gaze = {glm::mix(from.eye, to.eye, share), from.heading_rad + share * turn_rad,
          std::lerp(std::lerp(from.pitch_rad, to.pitch_rad, share), -0.45f, 0.7f * rise)};
  gaze.eye.y = std::lerp(gaze.eye.y, kEyeHeightM + 0.1f, rise);
}

void Cleaner::advance(Vec2 walk, float dt_s) {
  if (step_) {
    carry_on_stepping(dt_s);
    return;
  }
  if (walk != Vec2(0)) {
    const Vec2 ahead = direction_of(now_.gaze.heading_rad);
    const Vec2 push = (ahead * walk.x + left_of(ahead) * walk.y) / std::max(glm::length(walk), 1.f);
    const Vec2 moved = obstacles_.slide(now_.feet, push * kCleanerWalkMps * dt_s) - now_.feet;
    now_.feet += moved;
    now_.gaze.eye += to_world(moved, 0);
    at_.reset();
  }
  if (!at_)
    now_.gaze.eye =
        glm::mix(to_world(now_.feet, kEyeHeightM), now_.gaze.eye, std::exp(-kStraightensPerS * dt_s));
}

}  // namespace wardsim
