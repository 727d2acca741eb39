#include "model/motion/animator.h"

#include <cmath>

#include "base/random.h"
#include "model/motion/expression.h"
#include "model/motion/footwork.h"
#include "model/motion/performance.h"
#include "model/motion/posture_change.h"

namespace wardsim {
namespace {

/// Past either, there is no telling how the body got here, and the pose is settled afresh.
constexpr float kLongestFrameS = 0.5f;
constexpr float kFastestBodyMps = 5;

constexpr float kSettlingS = 10;
/// In bind space, level with the eyes.
constexpr Vec3 kFarAhead{0, kEyeCentre.y, 10};

bool same_playing(const std::optional<Action>& before, const std::optional<Action>& now, float dt_s) {
  if (!before || !now) return before.has_value() == now.has_value();
  return before->clip == now->clip && std::abs(now->time_s - before->time_s - dt_s) < 0.25f;
}

}  // namespace

struct Animator::State {
  State(const ClipLibrary& clips, const Physique& physique, std::uint64_t seed)
      : library(&clips),
        rig(physique),
        footwork(*clips.gait, physique.scale()),
        expression(seed),
        clock_s(1000 * Random(seed, "rhythm").uniform()) {}

  bool jumped(const MotionInput& input, float dt_s) const {
    if (!before || dt_s > kLongestFrameS) return true;
    const Placement& was = before->placement;
    if ((input.posture == Posture::Lying) != (before->posture == Posture::Lying))
      return !motion::PostureChange::can_bridge(*before, input);
    return glm::distance(input.placement.position, was.position) > kFastestBodyMps * dt_s + 0.1f ||
           std::abs(wrap_angle(input.placement.heading_rad - was.heading_rad)) > 12 * dt_s + 0.5f;
  }

  void hand_over(const std::optional<Action>& next) {
    handover = {.recorded = performance.recorded,
                .lean = performance.lean,
                .crouch = performance.crouch,
                .age_s = 0,
                .joined_late = next && next->time_s > 0.2f};
    const motion::Frame to_chest = performance.plan.chest().inverse();
    for (const Side side : kSides) {
      if (!performance.busy[index_of(side)] && !handover.joined_late) continue;
      motion::ArmGoal arm = performance.plan.arms[index_of(side)];
      arm.hand = to_chest * arm.hand;
      handover.arms[index_of(side)] = arm;
    }
  }

  motion::Stirring stirring() const {
    const auto wave = [&](double period_s) {
      return std::sin(2 * kPi * static_cast<float>(std::fmod(clock_s / period_s, 1)));
    };
    // The weight rests on one foot for a while, then moves over.
    return {.breath = wave(4.1), .weight_shift = std::tanh(2.5f * wave(17) + wave(7.3))};
  }

  const ClipLibrary* library;
  motion::Rig rig;
  motion::Footwork footwork;
  motion::Expression expression;
  double clock_s;
  std::optional<MotionInput> before;
  motion::PostureChange change;
  motion::Handover handover;
  motion::Performance performance;
  Pose pose;
};

Animator::Animator(const ClipLibrary& library, const Physique& physique, std::uint64_t seed)
    : state_(std::make_unique<State>(library, physique, seed)) {}
Animator::Animator(Animator&& other) noexcept = default;
Animator& Animator::operator=(Animator&& other) noexcept = default;
Animator::~Animator() = default;

const Pose& Animator::advance(const MotionInput& given, float dt_s) {
  State& state = *state_;
  Pose& pose = state.pose;
  // Time that runs backwards, as when a replay is scrubbed, is a jump too.
  const bool settles = dt_s < 0 || state.jumped(given, dt_s);
  const MotionInput input = settles ? state.change.settle(given) : state.change.follow(given, dt_s);
  const bool lying = input.posture == Posture::Lying;
  pose.footfall.reset();
  state.clock_s += std::abs(dt_s);
  if (settles) {
    state.handover = {};
    state.footwork.settle(input.placement, input.speed_mps, static_cast<float>(std::fmod(state.clock_s, 1)));
  } else {
    if (!same_playing(state.before->action, given.action, dt_s)) state.hand_over(input.action);
    state.handover.age_s += dt_s;
    if (state.before->posture == Posture::Lying && given.posture != Posture::Lying)
      state.footwork.settle(input.placement, 0, 0);
    if (!lying) pose.footfall = state.footwork.follow(input.placement, dt_s);
  }
  state.before = given;

  const motion::Footing footing = state.footwork.footing();
  const motion::BodyPlan posture = state.change.plan(*state.library, state.rig, footing, state.stirring());
  motion::Performance& performance = state.performance;
  performance = perform(*state.library, state.rig, input, posture, state.handover);

  const float scale = state.rig.physique().scale();
  const motion::Frame to_world = motion::body_to_world(input.placement, scale);
  motion::Attention attention{performance.gaze, footing.turn_rad_per_s, lying,
                              input.speaking,   performance.smile,      performance.brow};
  if (performance.recorded) attention.ahead = performance.plan.skull().rotation;
  if (!attention.target && performance.turns_head) attention.target = performance.plan.skull() * kFarAhead;
  if (!attention.target && input.look_at) attention.target = to_world.inverse() * (*input.look_at / scale);
  pose.face = state.expression.advance(attention, settles ? kSettlingS : dt_s, performance.plan);
  pose.bones = state.rig.bones(performance.plan, to_world, scale);
  pose.props = performance.holdings.in_world(performance.plan.skull(), to_world, scale);
  pose.gloved = performance.gloved;
  return pose;
}

std::array<Vec3, 2> hands_at(const ClipLibrary& library, const Physique& physique, const MotionInput& input) {
  const motion::Rig rig(physique);
  motion::PostureChange still;
  still.settle(input);
  const motion::BodyPlan posture = still.plan(library, rig, motion::standing_footing(), {});
  const motion::BodyPlan plan = perform(library, rig, input, posture).plan;
  const auto palm = [&](Side side) {
    const Vec3 point = rig.arm(plan.chest(), plan.arms[index_of(side)], side).hand * kPalmCentre;
    return input.placement.model_to_world(point * physique.scale());
  };
  return {palm(Side::Left), palm(Side::Right)};
}

}  // namespace wardsim
