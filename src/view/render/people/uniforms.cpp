#include "view/render/people/uniforms.h"

#include <glm/gtc/quaternion.hpp>

#include "art/people/field.h"

namespace wardsim {
namespace {

/// Finds the points of one hand in the world.
class PosedHand {
 public:
  PosedHand(const Pose& pose, const Physique& physique, Side side)
      : pose_(pose), side_(side), hand_to_bind_(bind_pose(physique).hand_to_bind) {}

  Vec3 on_palm(Vec3 point) const { return on_bone(limb_bone(side_, Limb::Palm), point); }
  Vec3 joint(int digit, int index) const {
    return on_bone(finger_bone(side_, digit, std::min(index, kDigitJoints - 1)), kDigits[digit].joint(index));
  }

 private:
  Vec3 on_bone(int bone, Vec3 point) const {
    return posed(pose_, bone, Vec3(hand_to_bind_ * glm::vec4(point, 1)) * Vec3(sign_of(side_), 1, 1));
  }

  const Pose& pose_;
  Side side_;
  Mat4 hand_to_bind_;
};

float lather_at(const Pose& pose, Vec3 palm) {
  float amount = 0;
  for (const Prop& prop : pose.props)
    if (prop.kind == PropKind::Lather && glm::distance(Vec3(prop.to_world[3]), palm) < 0.06f)
      amount = std::max(amount, prop.amount);
  return amount;
}

Vec3 sideways_light(const interior::AmbientCube& cube) {
  return (cube.sides[0] + cube.sides[1] + cube.sides[4] + cube.sides[5]) / 4.f;
}

/// By a window, the full light would bleach skin and flatten the hands.
interior::AmbientCube tempered(interior::AmbientCube cube) {
  constexpr float kFullStrengthUpTo = 0.45f;
  const float excess = std::max(sideways_light(cube).g / kFullStrengthUpTo, 1.f);
  for (Vec3& side : cube.sides) side /= std::pow(excess, 0.75f);
  return cube;
}

/// `transform` must be rigid but for `scale`, which the shader applies first.
DualQuaternion dual_quaternion_of(const Mat4& transform, float scale) {
  const glm::quat turn = glm::normalize(glm::quat_cast(glm::mat3(transform) / scale));
  const glm::quat dual = glm::quat(0, Vec3(transform[3])) * turn * 0.5f;
  return {{turn.x, turn.y, turn.z, turn.w}, {dual.x, dual.y, dual.z, dual.w}};
}

}  // namespace

FigureLight light_for(const interior::AmbientCube& room, const Viewpoint& viewpoint, Vec3 at) {
  const interior::AmbientCube cube = tempered(room);
  constexpr float kAmbientShare = 0.6f;
  const auto brightness = [&](std::size_t side) { return glm::dot(cube.sides[side], Vec3(1 / 3.f)); };
  const Vec3 level = sideways_light(cube);
  const Vec3 lean = Vec3(brightness(0) - brightness(1), 0, brightness(4) - brightness(5)) /
                    (glm::dot(level, Vec3(1 / 3.f)) + 1e-5f);
  const bool from_above = viewpoint.projection == Projection::Top;
  const Vec3 to_eye = from_above ? -viewpoint.direction : glm::normalize(viewpoint.eye - at + 1e-5f);
  // The key stands above the viewer's left shoulder, and leans towards a window or a lamp.
  const Vec3 left = from_above ? -viewpoint.right() : glm::cross(to_eye, people::kY);
  FigureLight light{
      .towards_key = glm::normalize(to_eye * 0.62f + left * 0.45f + people::kY * 0.62f + lean * 0.6f),
      .key = level * 1.05f,
      .towards_eye = to_eye};
  for (std::size_t side = 0; side < cube.sides.size(); ++side)
    light.ambient[side] = {cube.sides[side] * kAmbientShare, 0};
  return light;
}

FigureUniforms figure_uniforms(const Pose& pose, const Look& look, bool gloved, const FigureLight& light) {
  FigureUniforms uniforms{.scale = look.physique.scale(),
                          .morphs = {pose.face.blink, pose.face.mouth_open, pose.face.smile, pose.face.brow},
                          .palette = people::palette_of(look.colours, gloved),
                          .light = light};
  for (std::size_t bone = 0; bone < pose.bones.size(); ++bone)
    uniforms.bones[bone] = dual_quaternion_of(pose.bones[bone], look.physique.scale());
  return uniforms;
}

FigureUniforms prop_uniforms(const Prop& prop, const FigureLight& light) {
  return {.bones = {dual_quaternion_of(prop.to_world, 1)},
          .scale = prop.size,
          .morphs = {prop.amount, 0, 0, 0},
          .palette = people::palette_of({}, false),
          .light = light};
}

Carry carry_between(const Placement& then, const Placement& now) {
  Carry carry{.turn = direction_of(now.heading_rad - then.heading_rad)};
  const Vec3 shift = to_world(now.position, 0) - carry.apply(to_world(then.position, 0));
  carry.shift = {shift.x, shift.z};
  return carry;
}

DrawUniforms hand_uniforms(const Pose& pose, const Physique& physique, Side side) {
  const PosedHand other(pose, physique, opposite(side));
  const Vec3 palm = PosedHand(pose, physique, side).on_palm(kPalmCentre);
  const float nearness = people::ramp(0.3f, 0.18f, glm::distance(palm, other.on_palm(kPalmCentre)));
  DrawUniforms uniforms{glm::vec4(nearness, 0, 0, 0), glm::vec4(palm, lather_at(pose, palm))};
  std::size_t next = 2;
  const auto add_capsule = [&](Vec3 from, Vec3 to, float radius_m) {
    uniforms[next++] = {from, radius_m * physique.scale()};
    uniforms[next++] = {to, 0};
  };
  for (int digit = 0; digit < kDigitCount; ++digit)
    add_capsule(other.joint(digit, digit == 0 ? 1 : 0), other.joint(digit, kDigitJoints), 0.01f);
  for (const float x : {-0.021f, 0.021f})
    add_capsule(other.on_palm({x * 0.5f, 0, 0}), other.on_palm({x, 0.078f, 0}), 0.019f);
  return uniforms;
}

Vec3 palm_of(const Pose& pose, const Physique& physique, Side side) {
  return PosedHand(pose, physique, side).on_palm(kPalmCentre);
}

Vec3 sole_of(const Pose& pose, const Physique& physique, Side side) {
  return posed(pose, limb_bone(side, Limb::Foot), {bind_pose(physique).ankle.x * sign_of(side), 0, 0.045f});
}

DrawUniforms shadow_uniforms(const Pose& pose, const Physique& physique) {
  const Vec3 hips = posed(pose, kPelvisBone, kPelvisPivot);
  DrawUniforms uniforms{glm::vec4(hips.x, hips.z, 0.62f * physique.scale(), 0.3f)};
  for (const Side side : kSides) {
    const Vec3 sole = sole_of(pose, physique, side);
    uniforms[1 + index_of(side)] = {sole.x, sole.z, 0.2f + 0.5f * sole.y,
                                    0.36f * people::ramp(0.16f, 0, sole.y)};
  }
  return uniforms;
}

DrawUniforms water_uniforms(const Prop& water, float time_s) {
  return {glm::vec4(Vec3(water.to_world[3]), water.amount), glm::vec4(time_s, 0, 0, 0)};
}

}  // namespace wardsim
