#include "model/motion/postures.h"

#include <algorithm>
#include <cmath>

#include "model/motion/motion_input.h"

namespace wardsim::motion {
namespace {

constexpr float kStandingKneeRad = 0.12f;
constexpr float kBackrestRad = kPi / 6;
constexpr float kBlanketTopM = 0.95f;

float soft_min(float a, float b, float softness) {
  const float overlap = std::max(softness - std::abs(a - b), 0.f) / softness;
  return std::min(a, b) - overlap * overlap * softness / 4;
}

/// Lowest just after each heel strike, and by more the longer the stride. At these depths the leading knee
/// bends as the gait curve does.
float bob_m(const Footing& footing) {
  const float squared = footing.vigour * footing.vigour;
  const float dip = 0.5f + 0.5f * std::cos(4 * kPi * (footing.phase - 0.03f));
  return -std::lerp(0.003f * squared * squared, 0.031f * squared, dip);
}

/// A trailing foot comes up onto its toes as far as it must for the knee to bend as the gait curve does.
Frame pushing_off(const Rig& rig, const Gait& gait, const Footing& footing, Vec3 hip, Side side) {
  const Frame& foot = footing.ankles[index_of(side)];
  const float knee_rad = std::min(gait.knee.at(footing.phase_of(side)) * footing.vigour, 0.4f);
  const float length_m = rig.leg_length_m(knee_rad) - 0.003f;
  // The ankle swings on a circle about the toe: the triangle of hip, toe and ankle gives the angle.
  const Vec3 to_hip = foot.inverse() * hip - kToeRocker;
  const float span_m = std::hypot(to_hip.y, to_hip.z);
  const float radius_m = glm::length(kToeRocker);
  const float cosine =
      (glm::dot(to_hip, to_hip) + radius_m * radius_m - length_m * length_m) / (2 * span_m * radius_m);
  const float needed_rad = std::atan2(to_hip.z, to_hip.y) - std::atan2(-kToeRocker.z, -kToeRocker.y) -
                           std::acos(std::clamp(cosine, -1.f, 0.9f));
  const float trailing = ease(0.12f, 0.25f, hip.z - foot.position.z);
  return foot * Frame::about(kToeRocker, about_x(std::clamp(needed_rad, 0.f, 0.9f) * trailing));
}

/// The most that the pelvis may rise for this leg to reach its foot. A foot in mid-air gives way instead.
float rise_for_leg(const Rig& rig, const Footing& footing, const BodyPlan& plan, Side side) {
  const float phase = footing.phase_of(side);
  const float in_air = ease(kToeOffPhase - 0.02f, 0.72f, phase) * ease(1, 0.85f, phase) * footing.stepping;
  const Vec3 leg = plan.pelvis * sided(rig.bind().hip, side) - plan.feet[index_of(side)].position;
  const float length_m = rig.leg_length_m(kStandingKneeRad * std::max(0.f, 1 - footing.vigour)) - 0.0005f;
  return std::sqrt(std::max(length_m * length_m - leg.x * leg.x - leg.z * leg.z, 0.4f)) - leg.y +
         0.15f * in_air;
}

ArmGoal swinging_arm(const Rig& rig, const Gait& gait, const Footing& footing, Side side) {
  const Physique& physique = rig.physique();
  const float phase = footing.phase_of(side);
  const float swing = footing.vigour * std::min(footing.vigour, 1.f) * 0.85f;
  // In haste the arms are bent, and pump from further back.
  const float shoulder_rad =
      -0.04f - 0.12f * footing.haste + gait.shoulder.at(phase) * swing * (1 + 0.5f * footing.haste);
  const float elbow_rad = std::lerp(0.3f, gait.elbow.at(phase), swing * 0.8f) + 0.95f * footing.haste;
  const Quat upper =
      about_x(-shoulder_rad) * about_z(0.135f - 0.035f * physique.male + 0.075f * physique.heavy);
  const Quat fore = upper * about_x(-elbow_rad);
  const Vec3 wrist = rig.bind().shoulder + upper * Vec3(0, -kUpperArmM, 0) + fore * Vec3(0, -kForearmM, 0);
  return {.hand = sided(Frame{wrist, fore * aimed({-0.12f, -1, -0.06f}, {1, 0, 0.45f})}, side)};
}

/// A body that is stopped or started all at once lurches towards the feet that it has to stand on.
Vec3 overshoot(const Footing& footing) {
  const Vec3 middle = (footing.ankles[0].position + footing.ankles[1].position) * Vec3(0.5f, 0, 0.5f);
  const float front_m = std::max(footing.ankles[0].position.z, footing.ankles[1].position.z);
  const float off_m = glm::length(middle + Vec3(0, 0, 0.015f + 0.04f * footing.vigour));
  return middle * (0.55f * ease(0.08f, 0.25f, off_m)) + Vec3(0, 0, 0.75f * std::max(front_m - 0.45f, 0.f));
}

/// The way that the feet point, on the whole.
float feet_turn_rad(const Footing& footing) {
  const Vec3 across = footing.ankles[0].rotation * Vec3(1, 0, 0) + footing.ankles[1].rotation * Vec3(1, 0, 0);
  return std::atan2(-across.z, across.x);
}

/// Near enough for a hand to rest by, with thigh and shin taken as equal.
Vec3 knee_between(const Rig& rig, Vec3 hip, Vec3 ankle) {
  const float bone_m = rig.leg_length_m(0) / 2;
  const float half_m = glm::distance(hip, ankle) / 2;
  const Vec3 out = glm::normalize(glm::cross(ankle - hip, Vec3(1, 0, 0)));
  return (hip + ankle) / 2.f + out * std::sqrt(std::max(bone_m * bone_m - half_m * half_m, 0.f));
}

}  // namespace

BodyPlan standing_plan(const Rig& rig, const Gait& gait, const Footing& footing, const Stirring& stirring) {
  const float idle_shift = stirring.weight_shift * (1 - footing.stepping);
  const float walking = std::min(footing.vigour, 1.f);
  const float swing_rad = -gait.pelvis_turn.at(footing.phase) * footing.vigour;
  const float lag_rad = 0.35f * feet_turn_rad(footing);
  const float list_rad = -0.6f * gait.pelvis_list.at(footing.phase) * walking + 0.04f * idle_shift;
  const float sway_m = 0.018f * std::sin(2 * kPi * (footing.phase - 0.05f)) * walking + 0.025f * idle_shift;
  const float lean_rad = 0.03f * footing.vigour * footing.vigour + 0.06f * footing.haste;

  BodyPlan plan;
  plan.pelvis =
      Frame{Vec3(sway_m, bob_m(footing), 0) + overshoot(footing)} *
      Frame::about(kPelvisPivot, about_y(swing_rad + lag_rad) * about_z(list_rad) * about_x(lean_rad));
  for (const Side side : kSides)
    plan.feet[index_of(side)] =
        pushing_off(rig, gait, footing, plan.pelvis * sided(rig.bind().hip, side), side);
  const float reach_m =
      std::min(rise_for_leg(rig, footing, plan, Side::Left), rise_for_leg(rig, footing, plan, Side::Right));
  plan.pelvis.position.y += soft_min(0, reach_m, 0.002f + 0.008f * walking);
  // The shoulders stay level, and swing against the hips.
  plan.spine = about_z(-1.25f * list_rad) * about_y(-1.6f * swing_rad - lag_rad) *
               about_x(0.5f * lean_rad - 0.007f * stirring.breath);
  const Frame chest = plan.chest();
  for (const Side side : kSides) {
    ArmGoal& arm = plan.arms[index_of(side)];
    arm = swinging_arm(rig, gait, footing, side);
    arm.hand = chest * arm.hand;
    // The hip that takes the weight would brush the hand.
    arm.hand.position.x += 0.018f * idle_shift;
  }
  return plan;
}

BodyPlan sitting_plan(const Rig& rig, const BodyPlan& standing, float seat_height_m, float share) {
  constexpr float kSeatToPivotM = 0.085f;
  constexpr float kKneesAheadM = 0.48f;
  const float scale = rig.physique().scale();
  const float down = ease(0.05f, 0.85f, share);
  const float settled = ease(0.6f, 1, share);
  // The trunk bows to keep the weight over the feet, and leans back once the seat has it.
  const float bow_rad = 0.75f * ease(0, 0.5f, share) * ease(1, 0.55f, share);
  const Vec3 pivot = glm::mix(standing.pelvis * kPelvisPivot,
                              Vec3(0, seat_height_m / scale + kSeatToPivotM, -kSeatBackM / scale),
                              Vec3(down, down, ease(0, 0.9f, share)));
  const Quat tilt =
      glm::slerp(standing.pelvis.rotation, kUnturned, down) * about_x(0.7f * bow_rad - 0.3f * settled);

  BodyPlan plan = standing;
  plan.pelvis = {pivot - tilt * kPelvisPivot, tilt};
  plan.spine = standing.spine * about_x(0.3f * bow_rad + 0.2f * settled);
  const Frame follow = plan.chest() * standing.chest().inverse();
  for (const Side side : kSides) {
    // Short legs draw their feet in.
    Frame& foot = plan.feet[index_of(side)];
    foot.position.z -= std::max(kSeatBackM / scale - kKneesAheadM, 0.f) * settled;

    const Vec3 hip = plan.pelvis * sided(rig.bind().hip, side);
    const Vec3 knee = knee_between(rig, hip, foot.position);
    const Vec3 along = glm::normalize(knee - hip);
    const Vec3 up = glm::cross(along, Vec3(1, 0, 0));
    const Vec3 wrist = hip + along * 0.2f + up * (0.105f + 0.025f * rig.physique().heavy) +
                       Vec3(0.035f * sign_of(side), 0, 0);
    ArmGoal& arm = plan.arms[index_of(side)];
    arm.hand = follow * arm.hand;
    const Frame on_thigh{wrist, aimed(along - Vec3(0.25f * sign_of(side), 0, 0) - up * 0.15f, up)};
    arm = blend(arm, {on_thigh, arm.shape, 0.3f}, ease(0, 0.45f, share), side);
  }
  return plan;
}

BodyPlan lying_plan(const Rig& rig, Vec3 hips_in_bed, const Stirring& stirring) {
  const Physique& physique = rig.physique();
  const float scale = physique.scale();
  const Vec3 hips = hips_in_bed / scale;
  const Quat reclined = about_x(kBackrestRad - kPi / 2);

  BodyPlan plan;
  plan.pelvis = {hips - reclined * kPelvisPivot, reclined};
  plan.spine = about_x(0.19f + 0.026f * stirring.breath);
  plan.neck = about_x(0.2f);
  const HandShape limp{{{{0, 8, 10}, {6, 14, 8}, {8, 17, 10}, {10, 20, 10}, {12, 22, 12}}}, 0.4f, -18, 14};
  for (const Side side : kSides) {
    const Vec3 hip = plan.pelvis * rig.bind().hip;
    const Frame foot{{0.1f, hip.y - 0.04f, hip.z + 0.822f}, about_z(-0.7f) * about_x(-0.6f)};
    plan.feet[index_of(side)] = sided(foot, side);
    // One hand lies a little further down than the other.
    const Vec3 wrist(0.19f + 0.035f * physique.heavy,
                     kBlanketTopM / scale + 0.024f + 0.002f * stirring.breath,
                     hips.z + 0.1f + 0.012f * sign_of(side));
    const Frame hand{wrist, aimed({-0.42f, 0.1f, 1}, {0.2f, 1, 0})};
    plan.arms[index_of(side)] = {sided(hand, side), limp, 0.6f};
  }
  return plan;
}

}  // namespace wardsim::motion
