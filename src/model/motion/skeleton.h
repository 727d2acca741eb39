// The 51 bones that every person has, and where they lie in bind space.
//
// Bind space: model space (base/geometry.h) for someone 1.75 m tall, arms straight and 32 degrees out from
// the body. Figures are for the left side; the right is its mirror image in x.
// Hand space: a left hand with the wrist at the origin, y along the fingers, z out of the back and x towards
// the thumb. The arm runs back along -y.
#pragma once

#include <array>
#include <cstddef>

#include "base/geometry.h"
#include "model/motion/physique.h"

namespace wardsim {

enum class Side { Left, Right };
constexpr std::array<Side, 2> kSides = {Side::Left, Side::Right};
constexpr std::size_t index_of(Side side) { return static_cast<std::size_t>(side); }
constexpr Side opposite(Side side) { return side == Side::Left ? Side::Right : Side::Left; }
/// The sign of x on that side.
constexpr float sign_of(Side side) { return side == Side::Left ? 1 : -1; }

constexpr int kDigitCount = 5;  ///< Thumb first.
constexpr int kDigitJoints = 3;

/// The bones of one side. The roll of the wrist is spread over the two twist bones.
enum class Limb {
  UpperArm = 0,
  Forearm = 1,
  TwistHalf = 2,
  TwistFull = 3,
  Palm = 4,
  Fingers = 5,  ///< The first of 15: see finger_bone().
  Thigh = Fingers + kDigitCount * kDigitJoints,
  Shin = Thigh + 1,
  Foot = Shin + 1
};

constexpr int kPelvisBone = 0;
constexpr int kChestBone = 1;
constexpr int kSkullBone = 2;
constexpr int kFirstLimbBone = 5;
constexpr int kBonesPerSide = static_cast<int>(Limb::Foot) + 1;
constexpr int kBoneCount = kFirstLimbBone + 2 * kBonesPerSide;

constexpr int eye_bone(Side side) { return kSkullBone + 1 + static_cast<int>(side); }
constexpr int limb_bone(Side side, Limb limb) {
  return kFirstLimbBone + static_cast<int>(side) * kBonesPerSide + static_cast<int>(limb);
}
constexpr int finger_bone(Side side, int digit, int joint) {
  return limb_bone(side, Limb::Fingers) + digit * kDigitJoints + joint;
}

/// Skinning matrices: each takes a point of bind space to where its bone has carried it.
using Bones = std::array<Mat4, kBoneCount>;

constexpr float kUpperArmM = 0.285f;
constexpr float kForearmM = 0.25f;

// Pivots that do not depend on the build.
constexpr Vec3 kPelvisPivot{0, 0.93f, 0};
constexpr Vec3 kChestPivot{0, 1.1f, -0.02f};
constexpr Vec3 kSkullPivot{0, 1.55f, -0.015f};
constexpr Vec3 kEyeCentre{0.034f, 1.622f, 0.067f};
/// On the skin, in hand space.
constexpr Vec3 kPalmCentre{0, 0.062f, -0.014f};

struct BindPose {
  Vec3 shoulder{0};
  Vec3 hip{0};
  Vec3 knee{0};
  Vec3 ankle{0};
  Mat4 hand_to_bind{1};  ///< From hand space, for the left arm.
};

/// Height plays no part: it is the pose that scales.
BindPose bind_pose(const Physique& physique);

/// A finger or thumb, straight and spread, in hand space.
struct Digit {
  Vec3 root;
  Vec3 direction;  ///< Not of unit length.
  Vec3 back;       ///< The side that the nail is on.
  std::array<float, kDigitJoints> lengths_m;
  std::array<float, kDigitJoints + 1> radii_m;  ///< At the root, the two joints and the tip.
  float splay_deg;                              ///< Away from straight ahead.

  /// 0 is the root and 3 the tip.
  Vec3 joint(int index) const;
  /// At that joint, with y along the digit and z out of its back.
  Mat4 space(int index) const;
};

constexpr std::array<Digit, kDigitCount> kDigits = {{
    {{0.016f, 0.020f, -0.007f},
     {0.66f, 0.68f, -0.32f},
     {0.72f, -0.30f, 0.62f},
     {0.041f, 0.030f, 0.019f},
     {0.0150f, 0.0125f, 0.0116f, 0.0096f},
     0},
    {{0.0285f, 0.089f, 0},
     {0.22f, 1, 0},
     {0, 0, 1},
     {0.042f, 0.024f, 0.015f},
     {0.0110f, 0.0103f, 0.0091f, 0.0079f},
     12.4f},
    {{0.0078f, 0.093f, 0.002f},
     {0.03f, 1, 0},
     {0, 0, 1},
     {0.045f, 0.027f, 0.016f},
     {0.0110f, 0.0105f, 0.0093f, 0.0081f},
     1.7f},
    {{-0.0122f, 0.089f, 0.001f},
     {-0.16f, 1, 0},
     {0, 0, 1},
     {0.042f, 0.026f, 0.015f},
     {0.0104f, 0.0099f, 0.0088f, 0.0077f},
     -9.1f},
    {{-0.030f, 0.080f, -0.002f},
     {-0.38f, 1, 0},
     {0, 0, 1},
     {0.034f, 0.019f, 0.014f},
     {0.0098f, 0.0089f, 0.0080f, 0.0071f},
     -20.8f},
}};

/// A right-handed frame whose y is along `y`, and whose z is as near to `z_hint` as can be.
Mat4 frame_at(Vec3 origin, Vec3 y, Vec3 z_hint);

/// Elbows, knees and fingers half bent, in bind space: a mesh simplified in this pose keeps its joints.
Bones half_bent_bones(const Physique& physique);

}  // namespace wardsim
