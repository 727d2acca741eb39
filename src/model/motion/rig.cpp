#include "model/motion/rig.h"

#include <algorithm>
#include <cmath>

namespace wardsim::motion {
namespace {

/// There is no collarbone, so the shoulder joint itself slides this far after a distant hand.
constexpr float kShoulderSlideM = 0.03f;

struct BentLimb {
  Vec3 middle;
  Vec3 end;
  Vec3 hinge;
};

/// Two bones from `root` towards `goal`, with the joint between them on the side of `pole`.
BentLimb bend_limb(Vec3 root, Vec3 goal, float first_m, float second_m, Vec3 pole) {
  const Vec3 along = glm::normalize(goal - root);
  const float span_m = std::clamp(glm::distance(root, goal), 0.08f, first_m + second_m - 0.0002f);
  const float to_middle_m = (first_m * first_m - second_m * second_m + span_m * span_m) / (2 * span_m);
  const Vec3 aside = glm::normalize(pole - along * glm::dot(pole, along));
  return {root + along * to_middle_m + aside * std::sqrt(first_m * first_m - to_middle_m * to_middle_m),
          root + along * span_m, glm::cross(along, aside)};
}

}  // namespace

ArmGoal blend(const ArmGoal& from, const ArmGoal& to, float share, Side side) {
  if (share <= 0) return from;
  if (share >= 1) return to;
  // Thumb up and fingers ahead is the middle of the hand's range: keep to its half of the quaternions.
  const Quat middle = sided(Quat(0.5f, 0.5f, 0.5f, 0.5f), side);
  const auto near_middle = [&](const Quat& turn) { return glm::dot(turn, middle) < 0 ? -turn : turn; };
  const Quat turn =
      glm::normalize(near_middle(from.hand.rotation) * (1 - share) + near_middle(to.hand.rotation) * share);
  const Vec3 palm = glm::mix(from.hand * kPalmCentre, to.hand * kPalmCentre, share);
  const float way_m = glm::distance(from.hand * kPalmCentre, to.hand * kPalmCentre);
  return {.hand = {palm - turn * kPalmCentre, turn},
          .shape = blend(from.shape, to.shape, share),
          .elbow_out = std::lerp(from.elbow_out, to.elbow_out, share),
          .slack = std::max(std::lerp(from.slack, to.slack, share),
                            3.2f * share * (1 - share) * ease(0.2f, 0.4f, way_m)),
          .elbow = glm::mix(from.elbow, to.elbow, share)};
}

Frame body_to_world(const Placement& placement, float scale) {
  return {to_world(placement.position, 0) / scale, about_y(placement.heading_rad + kPi / 2)};
}

Rig::Rig(const Physique& physique)
    : physique_(physique),
      bind_(bind_pose(physique)),
      bind_to_hand_(Frame::of(bind_.hand_to_bind).inverse()),
      thigh_m_(glm::distance(bind_.hip, bind_.knee)),
      shin_m_(glm::distance(bind_.knee, bind_.ankle)) {}

float Rig::leg_length_m(float knee_rad) const {
  return std::sqrt(thigh_m_ * thigh_m_ + shin_m_ * shin_m_ + 2 * thigh_m_ * shin_m_ * std::cos(knee_rad));
}

/// For a point on an arm's axis, as a share of the trunk's radius; 0 if the arm is clear.
float Rig::depth_in_trunk(Vec3 point) const {
  const Vec2 clear(0.195f + 0.02f * physique_.male + 0.045f * physique_.heavy,
                   0.17f + 0.06f * physique_.heavy);
  return std::max(0.f, 1 - glm::length(Vec2(point.x, point.z) / clear));
}

/// In the chest's bind space, and mirrored if it is the right.
ArmJoints Rig::as_left_arm(const Frame& chest, const ArmGoal& goal, Side side) const {
  const Frame hand = sided(chest.inverse() * goal.hand, side);
  const Vec3 fingers = hand.rotation * Vec3(0, 1, 0);
  const Vec3 reach = hand.position - bind_.shoulder;
  const float slide_m = kShoulderSlideM * ease(0.44f, 0.57f, glm::length(reach));
  const Vec3 shoulder = bind_.shoulder + glm::normalize(reach) * Vec3(0.5f, 0.2f, 1) * slide_m;
  // The elbow hangs, tends to where it would keep the wrist straight, and swings out to clear the trunk.
  Vec3 pole = Vec3(0.25f + 1.5f * goal.elbow_out, -0.8f + 0.5f * goal.elbow_out, -0.8f) -
              fingers * (0.6f * (1 - goal.slack));
  pole = pole * (1 - glm::length(goal.elbow)) + sided(goal.elbow, side);
  BentLimb limb = bend_limb(shoulder, hand.position, kUpperArmM, kForearmM, pole);
  for (int pass = 0; pass < 3; ++pass) {
    const float depth =
        std::max(depth_in_trunk(limb.middle), depth_in_trunk(glm::mix(limb.middle, limb.end, 0.4f)));
    if (depth == 0) break;
    pole.x += 2.5f * depth;
    limb = bend_limb(shoulder, hand.position, kUpperArmM, kForearmM, pole);
  }
  const Quat let_go(fingers,
                    glm::normalize(glm::mix(fingers, (limb.end - limb.middle) / kForearmM, goal.slack)));
  return {shoulder, limb.middle, {limb.end, let_go * hand.rotation}, limb.hinge};
}

ArmJoints Rig::arm(const Frame& chest, const ArmGoal& goal, Side side) const {
  const ArmJoints left = as_left_arm(chest, goal, side);
  return {chest * sided(left.shoulder, side), chest * sided(left.elbow, side), chest * sided(left.hand, side),
          chest.rotation * sided(left.hinge, side)};
}

void Rig::pose_arm(const BodyPlan& plan, Side side, Frames& frames) const {
  const Frame& chest = frames[kChestBone];
  const ArmGoal& goal = plan.arms[index_of(side)];
  const ArmJoints joints = as_left_arm(chest, goal, side);
  const auto place = [&](int bone, const Frame& from_hand_space) {
    frames[bone] = chest * sided(from_hand_space * bind_to_hand_, side);
  };
  const auto segment = [](Vec3 joint, const Quat& turn, float to_wrist_m) {
    return Frame{joint + turn * Vec3(0, to_wrist_m, 0), turn};
  };

  const Quat upper = aimed(joints.elbow - joints.shoulder, joints.hinge);
  const Quat fore = aimed(joints.hand.position - joints.elbow, joints.hinge);
  const Quat wrist = glm::conjugate(fore) * joints.hand.rotation;
  const float roll_rad = wrap_angle(2 * std::atan2(wrist.y, wrist.w));
  place(limb_bone(side, Limb::UpperArm), segment(joints.shoulder, upper, kUpperArmM + kForearmM));
  place(limb_bone(side, Limb::Forearm), segment(joints.elbow, fore, kForearmM));
  place(limb_bone(side, Limb::TwistHalf), segment(joints.elbow, fore * about_y(roll_rad / 2), kForearmM));
  place(limb_bone(side, Limb::TwistFull), segment(joints.elbow, fore * about_y(roll_rad), kForearmM));
  place(limb_bone(side, Limb::Palm), joints.hand);
  int bone = limb_bone(side, Limb::Fingers);
  for (const Frame& finger : finger_frames(goal.shape)) place(bone++, joints.hand * finger);
}

void Rig::pose_leg(const BodyPlan& plan, Side side, Frames& frames) const {
  const Frame& foot = plan.feet[index_of(side)];
  const Vec3 hip = plan.pelvis * sided(bind_.hip, side);
  // The knee bends square to the foot's own hinge, however far the foot is pitched.
  const Vec3 across = glm::normalize(foot.rotation * Vec3(2, 0, 0) + plan.pelvis.rotation * Vec3(1, 0, 0));
  const BentLimb limb =
      bend_limb(hip, foot.position, thigh_m_, shin_m_, glm::cross(foot.position - hip, across));
  const auto segment = [&](Vec3 from, Vec3 to, Vec3 bind_from, Vec3 bind_to) {
    const Frame bound{sided(bind_from, side), aimed(sided(bind_to - bind_from, side), {-1, 0, 0})};
    return Frame{from, aimed(to - from, limb.hinge)} * bound.inverse();
  };
  frames[limb_bone(side, Limb::Thigh)] = segment(hip, limb.middle, bind_.hip, bind_.knee);
  frames[limb_bone(side, Limb::Shin)] = segment(limb.middle, limb.end, bind_.knee, bind_.ankle);
  frames[limb_bone(side, Limb::Foot)] = Frame{limb.end, foot.rotation} * Frame{-sided(bind_.ankle, side)};
}

Bones Rig::bones(const BodyPlan& plan, const Frame& body_to_world, float scale) const {
  Frames frames;
  frames[kPelvisBone] = plan.pelvis;
  frames[kChestBone] = plan.chest();
  frames[kSkullBone] = plan.skull();
  for (const Side side : kSides) {
    frames[eye_bone(side)] = frames[kSkullBone] * Frame::about(sided(kEyeCentre, side), plan.eyes);
    pose_arm(plan, side, frames);
    pose_leg(plan, side, frames);
  }
  Bones bones;
  std::ranges::transform(frames, bones.begin(),
                         [&](const Frame& frame) { return (body_to_world * frame).matrix(scale); });
  return bones;
}

}  // namespace wardsim::motion
