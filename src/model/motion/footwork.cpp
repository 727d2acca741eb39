#include "model/motion/footwork.h"

#include <algorithm>
#include <cmath>

namespace wardsim::motion {
namespace {

constexpr Vec3 kStandingAnkle{0.1f, kAnkleHeightM, -0.015f};
constexpr float kWalkingAnkleX = 0.062f;
constexpr float kToeOutRad = 0.12f;
constexpr float kNarrowestStanceM = 0.11f;

constexpr float kLongestStepS = 1.f / 50;
constexpr float kShuffleStridesPerS = 1.05f;
constexpr float kFastestStridesPerS = 2.2f;
constexpr float kHasteBeginsMps = 1.55f;
constexpr float kFullHasteMps = 1.95f;

/// The curves leave a flat foot a degree or two off the floor.
float flattened(float pitch_rad) { return pitch_rad * ease(0.03f, 0.14f, std::abs(pitch_rad)); }

/// A plan vector as (ahead, left) of `body`.
Vec2 seen_from(const Placement& body, Vec2 vector) {
  const Vec2 ahead = direction_of(body.heading_rad);
  return {glm::dot(vector, ahead), cross(ahead, vector)};
}

}  // namespace

Footing standing_footing() {
  const Frame left{kStandingAnkle, about_y(kToeOutRad)};
  return {.ankles = {left, sided(left, Side::Right)}};
}

void Footwork::settle(const Placement& body, float speed_mps, float phase) {
  *this = Footwork(*gait_, scale_);
  constexpr int kSteps = 40;
  const float run_up_s = speed_mps > 0 ? 2.5f + 1.2f * phase : 0;
  velocity_mps_ = direction_of(body.heading_rad) * speed_mps;
  const Placement start{body.position - velocity_mps_ * run_up_s, body.heading_rad};
  body_ = start;
  for (const Side side : kSides) feet_[index_of(side)] = {spot(start, side), spot(start, side)};
  for (int i = 1; run_up_s > 0 && i <= kSteps; ++i)
    step(blend(start, body, static_cast<float>(i) / kSteps), run_up_s / kSteps);
}

std::optional<Side> Footwork::follow(const Placement& body, float dt_s) {
  const Placement start = body_;
  const int steps = static_cast<int>(std::ceil(dt_s / kLongestStepS));
  std::optional<Side> landed;
  for (int i = 1; i <= steps; ++i)
    if (const auto foot = step(blend(start, body, static_cast<float>(i) / steps), dt_s / steps))
      landed = foot;
  return landed;
}

void Footwork::measure(const Placement& body, float dt_s) {
  const float share = catch_up(dt_s, 0.07f);
  const float was_mps = glm::length(velocity_mps_);
  velocity_mps_ = glm::mix(velocity_mps_, (body.position - body_.position) / dt_s, share);
  braking_mps2_ = std::lerp(braking_mps2_, (was_mps - glm::length(velocity_mps_)) / dt_s, share);
  turn_rad_per_s_ =
      std::lerp(turn_rad_per_s_, wrap_angle(body.heading_rad - body_.heading_rad) / dt_s, share);
  body_ = body;

  const float ahead_mps = moving_ ? std::max(0.f, seen_from(body_, velocity_mps_).x) : 0;
  const float stride = gait_->stride_m(ahead_mps, scale_) / (gait_->curves_stride_m * scale_);
  vigour_ = std::lerp(vigour_, stride * ease(0.1f, 0.6f, ahead_mps), catch_up(dt_s, 0.14f));
  haste_ = std::lerp(haste_, ease(kHasteBeginsMps, kFullHasteMps, ahead_mps), catch_up(dt_s, 0.3f));
  stepping_ = std::lerp(stepping_, moving_ ? 1.f : 0.f, catch_up(dt_s, 0.15f));
}

std::optional<Side> Footwork::step(const Placement& body, float dt_s) {
  measure(body, dt_s);
  if (!moving_) {
    if (at_rest()) return std::nullopt;
    moving_ = true;
    phase_ = first_foot() == Side::Left ? kToeOffPhase : kToeOffPhase - 0.5f;
  }
  const float rate = strides_per_s();
  phase_ = glm::fract(phase_ + rate * dt_s);

  std::optional<Side> landed;
  for (const Side side : kSides) {
    Foot& foot = feet_[index_of(side)];
    if (phase_of(side) >= kToeOffPhase) {
      // A foot in the air changes its aim smoothly, and not at all once it is nearly down.
      const float share = catch_up(dt_s, 0.03f) * ease(0.95f, 0.85f, phase_of(side));
      foot.to = blend(foot.to, landing(side, rate), foot.swinging ? share : 1);
      foot.swinging = true;
    } else if (foot.swinging) {
      foot = {foot.to, foot.to};
      landed = side;
    }
  }
  if (!feet_[0].swinging && !feet_[1].swinging && at_rest()) moving_ = false;
  return landed;
}

float Footwork::phase_of(Side side) const { return Footing{.phase = phase_}.phase_of(side); }

/// Where that foot belongs under a body.
Placement Footwork::spot(const Placement& body, Side side) const {
  const float aside_m = std::lerp(kStandingAnkle.x, kWalkingAnkleX, std::min(vigour_, 1.f));
  return body.apply(
      Placement{Vec2(kStandingAnkle.z, aside_m * sign_of(side)) * scale_, kToeOutRad * sign_of(side)});
}

/// Past 1, it is worth a step.
float Footwork::misplacement(Side side) const {
  const Placement& foot = feet_[index_of(side)].to;
  const Placement wanted = spot(body_, side);
  return std::max(glm::distance(foot.position, wanted.position) / 0.06f,
                  std::abs(wrap_angle(foot.heading_rad - wanted.heading_rad)) / 0.25f);
}

bool Footwork::at_rest() const {
  return glm::length(velocity_mps_) < 0.1f && std::abs(turn_rad_per_s_) < 0.6f && vigour_ < 0.05f &&
         misplacement(Side::Left) < 1 && misplacement(Side::Right) < 1;
}

/// The one on the side that the body is going to, or else the one that is further from its place.
Side Footwork::first_foot() const {
  const float leftwards = 10 * seen_from(body_, velocity_mps_).y + 2 * turn_rad_per_s_;
  return leftwards + misplacement(Side::Left) > misplacement(Side::Right) ? Side::Left : Side::Right;
}

float Footwork::strides_per_s() const {
  const float speed_mps = std::max(glm::length(velocity_mps_), 0.01f);
  const float stride_m = gait_->stride_m(speed_mps, scale_);
  const Vec2 going = seen_from(body_, velocity_mps_) / scale_;
  // Steps sideways, backwards and round are short, so they come quicker.
  float rate = std::max({std::lerp(kShuffleStridesPerS, speed_mps / stride_m, ease(0.2f, 0.6f, speed_mps)),
                         std::abs(going.y) / 0.34f, -going.x / 0.6f, std::abs(turn_rad_per_s_) / 2.1f});
  // After a sudden start, hurry so that the planted foot is not left behind.
  for (const Side side : kSides) {
    const Foot& foot = feet_[index_of(side)];
    if (foot.swinging) continue;
    const float behind_m = glm::dot(body_.position - foot.to.position, velocity_mps_) / speed_mps;
    const float spare_m = std::max(0.4f * stride_m + 0.05f - behind_m, 0.05f);
    rate = std::max(rate, (kToeOffPhase - phase_of(side)) * speed_mps / spare_m);
  }
  return std::min(rate, kFastestStridesPerS);
}

Placement Footwork::landing(Side side, float strides_per_s) const {
  // The body passes over a foot this long after it lands: early in a walk, which pushes off far behind.
  const float over_foot = std::lerp(kToeOffPhase / 2, 0.235f, std::min(vigour_, 1.f));
  const float ahead_s = (1 - phase_of(side) + over_foot) / strides_per_s;
  const float turn_rad = std::clamp(turn_rad_per_s_ * ahead_s, -0.9f, 0.9f);
  // A body that is braking may have stopped before then.
  const float to_stop_s = std::max(glm::length(velocity_mps_), 0.01f) / std::max(braking_mps2_, 0.01f);
  const float moving_s = std::min(ahead_s, to_stop_s);
  const Vec2 travel =
      Placement{{}, turn_rad * 0.3f}.apply(velocity_mps_ * moving_s * (1 - 0.5f * moving_s / to_stop_s));
  const Placement body{body_.position + travel,
                       body_.heading_rad + turn_rad * (1 - 0.5f * std::min(vigour_, 1.f))};

  Placement foot = spot(body, side);
  const Vec2 outwards = left_of(direction_of(body.heading_rad)) * sign_of(side);
  const float apart_m = glm::dot(foot.position - feet_[index_of(opposite(side))].to.position, outwards);
  foot.position += outwards * std::clamp(kNarrowestStanceM * scale_ - apart_m, 0.f, 0.15f);
  return foot;
}

/// From 0, as the foot leaves the floor, to 1.
float Footwork::swing(Side side) const {
  return feet_[index_of(side)].swinging ? (phase_of(side) - kToeOffPhase) / (1 - kToeOffPhase) : 0;
}

/// Where the foot would be if it were flat on the floor, as (ahead, left) in body space.
Placement Footwork::flat_foot(Side side) const {
  const Foot& foot = feet_[index_of(side)];
  const Placement flat =
      blend(foot.from, foot.to, ease(0, std::lerp(0.96f, 1.f, ease(1, 1.2f, vigour_)), swing(side)));
  return {seen_from(body_, flat.position - body_.position) / scale_, flat.heading_rad - body_.heading_rad};
}

Frame Footwork::ankle(Side side) const {
  const Placement flat = flat_foot(side);
  const float arch = 4 * swing(side) * (1 - swing(side));
  // A walking foot skims the floor; a shuffling one is picked up.
  const float lift_m =
      std::lerp(0.035f * arch, 0.02f * arch * (2 - arch) * (1.5f - swing(side)), std::min(vigour_, 1.f));
  // In a turn, the straight way would be through the other ankle.
  const Vec2 from_other = flat.position - flat_foot(opposite(side)).position;
  const float swerve_m = std::max(0.f, kNarrowestStanceM - from_other.y * sign_of(side)) * arch * arch;

  const float pitch_rad = flattened(gait_->foot_pitch_rad(phase_of(side))) * std::min(vigour_, 1.15f);
  const Frame level{{flat.position.y + swerve_m * sign_of(side), kAnkleHeightM + lift_m, flat.position.x},
                    about_y(flat.heading_rad)};
  return level * Frame::about(pitch_rad > 0 ? kHeelRocker : kToeRocker, about_x(-pitch_rad));
}

Footing Footwork::footing() const {
  return {{ankle(Side::Left), ankle(Side::Right)}, phase_, vigour_, stepping_, turn_rad_per_s_, haste_};
}

}  // namespace wardsim::motion
