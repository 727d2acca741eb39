#include "model/motion/expression.h"

#include <algorithm>
#include <cmath>

namespace wardsim::motion {
namespace {

constexpr float kBlinkS = 0.2f;
/// The eyes do the rest.
constexpr float kHeadShare = 0.75f;

/// Left and down from +z.
Vec2 bearing_of(Vec3 direction) {
  return {std::atan2(direction.x, direction.z),
          std::atan2(-direction.y, std::hypot(direction.x, direction.z))};
}

Quat facing(Vec2 bearing_rad) { return about_y(bearing_rad.x) * about_x(bearing_rad.y); }

/// Shuts quickly and opens more slowly.
float lids_at(float since_s) {
  return ease(0, 0.3f * kBlinkS, since_s) - ease(0.45f * kBlinkS, kBlinkS, since_s);
}

}  // namespace

Expression::Expression(std::uint64_t seed) : random_(seed, "expression") {}

Face Expression::advance(const Attention& attention, float dt_s, BodyPlan& plan) {
  pass_time(attention, dt_s);
  turn_head(attention, dt_s, plan);

  const float voiced = attention.speaking ? syllable_ * std::sin(kPi * to_syllable_s_ / syllable_s_) : 0;
  const float stress = attention.speaking ? syllable_ - 0.45f : 0;
  const float smile = std::max(attention.smile, mood_ * (attention.target ? 1 : 0.4f));
  face_.mouth_open = std::lerp(face_.mouth_open, voiced, catch_up(dt_s, 0.025f));
  face_.smile = std::lerp(face_.smile, smile * (1 + std::min(attention.brow, 0.f)), catch_up(dt_s, 0.3f));
  face_.brow = std::lerp(face_.brow, std::clamp(attention.brow + stress, -1.f, 1.f), catch_up(dt_s, 0.15f));
  nod_rad_ = std::lerp(nod_rad_, 0.12f * stress, catch_up(dt_s, 0.2f));
  // The lids follow the eyes down.
  face_.blink = std::max(lids_at(-to_blink_s_), 0.3f * ease(0.05f, 0.35f, eyes_down_rad_));
  return face_;
}

void Expression::pass_time(const Attention& attention, float dt_s) {
  to_blink_s_ -= dt_s;
  if (to_blink_s_ < -kBlinkS) to_blink_s_ = random_.between(1.5f, 5.5f);

  to_glance_s_ -= dt_s;
  if (to_glance_s_ <= 0) {
    to_glance_s_ = random_.between(1.5f, 5);
    const float range = random_.chance(0.3) ? 0.45f : 0.1f;
    glance_rad_ = {random_.between(-range, range), random_.between(0, 0.1f)};
  }

  to_mood_s_ -= dt_s;
  if (to_mood_s_ <= 0) {
    to_mood_s_ = random_.between(2.5f, 7);
    mood_ = random_.chance(attention.speaking ? 0.6 : 0.4) ? random_.between(0.45f, 0.9f) : 0.1f;
  }

  to_syllable_s_ -= dt_s;
  if (to_syllable_s_ <= 0) {
    syllable_s_ = random_.between(0.14f, 0.28f);
    to_syllable_s_ = syllable_s_ * (to_syllable_s_ < -0.2f ? 0.5f : 1);
    syllable_ = random_.between(0.3f, 1);
  }
}

void Expression::turn_head(const Attention& attention, float dt_s, BodyPlan& plan) {
  const Quat chest = plan.chest().rotation;
  // Someone on their feet holds their head steady while the chest sways under it.
  const Quat at_ease = attention.lying ? chest * plan.neck : attention.ahead;
  Vec2 wanted = glance_rad_ + Vec2(std::clamp(0.25f * attention.turn_rad_per_s, -0.6f, 0.6f), 0);
  if (attention.lying) wanted.y += 0.3f;
  if (attention.target) {
    const Vec2 to_target = bearing_of(glm::conjugate(at_ease) *
                                      (*attention.target - plan.skull() * (kEyeCentre * Vec3(0, 1, 1))));
    wanted = glm::mix(to_target, wanted, ease(1.9f, 2.4f, std::abs(to_target.x)));
  }
  const Vec3 ahead(0, 0, 1);
  gaze_ = glm::mix(gaze_, at_ease * facing(wanted) * ahead, catch_up(dt_s, 0.05f));
  head_ = glm::mix(head_, at_ease * facing(wanted * kHeadShare) * ahead,
                   catch_up(dt_s, attention.lying ? 0.35f : 0.18f));

  const Vec2 least = attention.lying ? Vec2(-0.95f, 0.1f) : Vec2(-1.15f, -0.5f);
  const Vec2 most = attention.lying ? Vec2(0.95f, 0.5f) : Vec2(1.15f, 0.55f);
  plan.neck = facing(glm::clamp(bearing_of(glm::conjugate(chest) * head_), least, most) + Vec2(0, nod_rad_));
  const Vec2 eyes = glm::clamp(bearing_of(glm::conjugate(chest * plan.neck) * gaze_), Vec2(-0.36f, -0.12f),
                               Vec2(0.36f, 0.2f));
  plan.eyes = facing(eyes);
  eyes_down_rad_ = eyes.y;
}

}  // namespace wardsim::motion
