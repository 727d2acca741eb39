#include "anatomy.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace wardsim {

float Capsule::distance_to(Vec3 point) const {
  const Vec3 along = b - a;
  const float share = std::clamp(glm::dot(point - a, along) / glm::dot(along, along), 0.f, 1.f);
  return glm::distance(point, a + along * share) - radius_m;
}

Vec3 Anatomy::carried(int bone, Vec3 left_point, Side side) const {
  return pose.bones[bone] * glm::vec4(left_point * Vec3(sign_of(side), 1, 1), 1);
}

Vec3 Anatomy::on_arm(int bone, Vec3 point, Side side) const {
  return carried(bone, bind_pose(physique).hand_to_bind * glm::vec4(point, 1), side);
}

Vec3 Anatomy::shoulder(Side side) const {
  return carried(limb_bone(side, Limb::UpperArm), bind_pose(physique).shoulder, side);
}
Vec3 Anatomy::elbow(Side side) const {
  return on_arm(limb_bone(side, Limb::Forearm), {0, -kForearmM, 0}, side);
}
Vec3 Anatomy::wrist(Side side) const { return on_arm(limb_bone(side, Limb::Palm), Vec3(0), side); }
Vec3 Anatomy::palm(Side side) const { return on_arm(limb_bone(side, Limb::Palm), kPalmCentre, side); }
Vec3 Anatomy::fingertip(Side side, int digit) const {
  return on_arm(finger_bone(side, digit, 2), kDigits[digit].joint(3), side);
}
Vec3 Anatomy::hip(Side side) const { return carried(kPelvisBone, bind_pose(physique).hip, side); }
Vec3 Anatomy::knee(Side side) const {
  return carried(limb_bone(side, Limb::Thigh), bind_pose(physique).knee, side);
}
Vec3 Anatomy::ankle(Side side) const {
  return carried(limb_bone(side, Limb::Foot), bind_pose(physique).ankle, side);
}
Vec3 Anatomy::eye() const { return carried(kSkullBone, kEyeCentre * Vec3(0, 1, 1)); }
Vec3 Anatomy::facing(int bone) const { return glm::normalize(Vec3(pose.bones[bone][2])); }

std::vector<Capsule> Anatomy::hand(Side side) const {
  const float scale = physique.scale();
  const int palm_bone = limb_bone(side, Limb::Palm);
  std::vector<Capsule> parts{{glm::mix(elbow(side), wrist(side), 0.5f), wrist(side), 0.022f * scale}};
  for (int index = 0; index < kDigitCount; ++index) {
    const Digit& digit = kDigits[index];
    if (index > 0)
      parts.push_back({on_arm(palm_bone, {digit.root.x * 0.6f, 0.016f, -0.003f}, side),
                       on_arm(palm_bone, digit.root, side), 0.013f * scale});
    for (int joint = 0; joint < kDigitJoints; ++joint) {
      const int bone = finger_bone(side, index, joint);
      parts.push_back({on_arm(bone, digit.joint(joint), side), on_arm(bone, digit.joint(joint + 1), side),
                       (digit.radii_m[joint] + digit.radii_m[joint + 1]) / 2 * scale});
    }
  }
  return parts;
}

float Anatomy::depth_m(Vec3 point) const {
  const auto in_bind_space = [&](int bone) {
    const Mat4& matrix = pose.bones[bone];
    return (point - Vec3(matrix[3])) * glm::mat3(matrix) / (physique.scale() * physique.scale());
  };
  // Hips, belly and chest are each an upright oval column.
  const auto in_column = [](Vec3 local, float low_m, float high_m, Vec2 radii_m) {
    if (local.y < low_m || local.y > high_m) return -1.f;
    const Vec2 across(local.x, local.z);
    return glm::length(across) * (1 / glm::length(across / radii_m) - 1);
  };
  const float male = physique.male;
  const float heavy = physique.heavy;
  const Vec3 hips = in_bind_space(kPelvisBone);
  const Vec3 chest = in_bind_space(kChestBone);
  return physique.scale() *
         std::max({in_column(hips, 0.6f, 1, {0.178f - 0.01f * male + 0.03f * heavy, 0.1f + 0.045f * heavy}),
                   in_column(hips, 1, 1.15f, {0.145f + 0.02f * male + 0.05f * heavy, 0.1f + 0.075f * heavy}),
                   in_column(chest, 1.15f, 1.42f,
                             {0.145f + 0.022f * male + 0.03f * heavy, 0.125f + 0.04f * heavy}),
                   0.11f - glm::distance(in_bind_space(kSkullBone), Vec3(0, 1.62f, 0))});
}

float overlap_m(const std::vector<Capsule>& first, const std::vector<Capsule>& second) {
  float deepest_m = -1;
  for (const Capsule& one : first) {
    for (const Capsule& other : second) {
      if (glm::distance(one.b, other.b) > 0.2f) continue;
      for (const float share : {0.f, 0.25f, 0.5f, 0.75f, 1.f})
        deepest_m = std::max(deepest_m, one.radius_m - other.distance_to(glm::mix(one.a, one.b, share)));
    }
  }
  return deepest_m;
}

float degrees_between(Vec3 a, Vec3 b) {
  return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

}  // namespace wardsim
