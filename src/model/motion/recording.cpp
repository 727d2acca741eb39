#include "model/motion/recording.h"

#include <algorithm>
#include <cmath>

namespace wardsim::motion {
namespace {

constexpr float kStepLiftM = 0.05f;
constexpr float kDeepestDropM = 0.15f;

/// A broader body carries its hands further out, and none of them inside its trunk.
Vec3 wrist_for_build(const Rig& rig, Vec3 wrist) {
  const Physique& physique = rig.physique();
  wrist.x += (rig.bind().shoulder.x - bind_pose({}).shoulder.x) * std::clamp(wrist.x / 0.2f, -1.f, 1.f);
  const Vec2 trunk(0.215f + 0.055f * physique.heavy, 0.16f + 0.07f * physique.heavy);
  const float out = std::clamp(glm::length(Vec2(wrist.x, wrist.z) / trunk), 0.2f, 1.f);
  const float push = std::lerp(1 / out, 1.f, ease(1.3f, 1.5f, wrist.y));
  return wrist * Vec3(push, 1, push);
}

Frame stepping_foot(const Frame& from, const Frame& to, float share) {
  Frame foot = blend(from, to, ease(0.1f, 0.9f, share));
  const float far = ease(0, 0.03f, glm::distance(from * Vec3(0, 0, 0.1f), to * Vec3(0, 0, 0.1f)));
  foot.position.y += kStepLiftM * far * std::sin(kPi * std::clamp(share, 0.f, 1.f));
  return foot;
}

}  // namespace

RecordedPose Recording::pose_at(float at_s) const {
  const std::size_t last = poses.size() - 1;
  const float place = std::clamp((at_s - start_s) * rate_hz, 0.f, static_cast<float>(last));
  const auto before = static_cast<std::size_t>(place);
  return blend(poses[before], poses[std::min(before + 1, last)], glm::fract(place));
}

RecordedPose blend(const RecordedPose& from, const RecordedPose& to, float share) {
  RecordedPose pose{blend(from.hips, to.hips, share), glm::slerp(from.spine, to.spine, share),
                    glm::slerp(from.neck, to.neck, share)};
  for (std::size_t i = 0; i < kSides.size(); ++i) {
    pose.hands[i] = blend(from.hands[i], to.hands[i], share);
    pose.elbows[i] = glm::mix(from.elbows[i], to.elbows[i], share);
    pose.feet[i] = blend(from.feet[i], to.feet[i], share);
  }
  return pose;
}

RecordedPose recorded_pose_of(const BodyPlan& plan) {
  const Frame to_chest = plan.chest().inverse();
  return {plan.pelvis * Frame{kPelvisPivot},
          plan.spine,
          plan.neck,
          {to_chest * plan.arms[0].hand, to_chest * plan.arms[1].hand},
          {plan.arms[0].elbow, plan.arms[1].elbow},
          plan.feet};
}

BodyPlan posed(const Rig& rig, BodyPlan posture, const RecordedPose& pose, const RecordedParts& parts,
               const HandShape& shape) {
  const Frame to_chest = posture.chest().inverse();
  if (parts.legs) {
    posture.pelvis = pose.pelvis();
    posture.feet = pose.feet;
  }
  if (parts.spine) posture.spine = pose.spine;
  if (parts.neck) posture.neck = pose.neck;
  for (std::size_t i = 0; i < kSides.size(); ++i) {
    ArmGoal& arm = posture.arms[i];
    arm.hand = to_chest * arm.hand;
    if (parts.arms[i])
      arm = {.hand = {wrist_for_build(rig, pose.hands[i].position), pose.hands[i].rotation},
             .shape = shape,
             .elbow = pose.elbows[i]};
    arm.hand = posture.chest() * arm.hand;
  }
  return posture;
}

float legs_played(const MotionInput& input) {
  return input.posture == Posture::Standing ? ease(0.5f, 0.1f, input.speed_mps) : 0;
}

BodyPlan played_back(const Rig& rig, const MotionInput& input, const BodyPlan& posture,
                     const Recording& recording, float at_s) {
  const RecordedPose pose = recording.pose_at(at_s);
  RecordedParts upper = recording.parts;
  upper.legs = false;
  if (input.posture == Posture::Lying) upper.spine = upper.neck = false;
  return stepped(rig, posed(rig, posture, pose, recording.parts, recording.shape),
                 posed(rig, posture, pose, upper, recording.shape), 1 - legs_played(input));
}

BodyPlan stepped(const Rig& rig, const BodyPlan& from, const BodyPlan& to, float share) {
  if (share <= 0) return from;
  if (share >= 1) return to;
  const float eased = ease(0, 1, share);
  const RecordedPose start = recorded_pose_of(from);
  const RecordedPose end = recorded_pose_of(to);
  const RecordedPose between = blend(start, end, eased);
  BodyPlan plan{between.pelvis(), between.spine, between.neck};
  // A foot that is in the air comes down first, and goes up last.
  const auto fall_m = [&](Side side) {
    return from.feet[index_of(side)].position.y - to.feet[index_of(side)].position.y;
  };
  const Side first = fall_m(Side::Right) > fall_m(Side::Left) + 0.01f ? Side::Right : Side::Left;
  for (const Side side : kSides) {
    const std::size_t i = index_of(side);
    plan.feet[i] = stepping_foot(from.feet[i], to.feet[i], side == first ? 2 * share : 2 * share - 1);
  }
  plan.pelvis.position.y -=
      drop_to_reach_m(rig, plan.pelvis, plan.feet) * ease(0, 0.1f, std::min(share, 1 - share));
  for (const Side side : kSides) {
    const std::size_t i = index_of(side);
    ArmGoal was = from.arms[i];
    ArmGoal goal = to.arms[i];
    was.hand = start.hands[i];
    goal.hand = end.hands[i];
    plan.arms[i] = blend(was, goal, eased, side);
    plan.arms[i].hand = plan.chest() * plan.arms[i].hand;
  }
  return plan;
}

float drop_to_reach_m(const Rig& rig, const Frame& pelvis, const std::array<Frame, 2>& feet) {
  const float length_m = rig.leg_length_m(0) - 0.002f;
  float drop_m = 0;
  for (const Side side : kSides) {
    const Vec3 leg = pelvis * sided(rig.bind().hip, side) - feet[index_of(side)].position;
    drop_m = std::max(drop_m,
                      leg.y - std::sqrt(std::max(length_m * length_m - leg.x * leg.x - leg.z * leg.z, 0.f)));
  }
  return std::min(drop_m, kDeepestDropM);
}

}  // namespace wardsim::motion
