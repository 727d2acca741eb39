#include "art/people/hand_form.h"

#include "art/people/curve.h"

namespace wardsim::people {
namespace {

// Along the arm, then its half width and half thickness.
constexpr std::array<Vec4, 7> kArmSections = {{{-0.54f, 0.046f, 0.046f, 0},
                                               {-0.38f, 0.045f, 0.041f, 0},
                                               {-0.26f, 0.036f, 0.036f, 0},
                                               {-0.18f, 0.04f, 0.036f, 0},
                                               {-0.08f, 0.03f, 0.024f, 0},
                                               {-0.02f, 0.0265f, 0.0185f, 0},
                                               {0.02f, 0.027f, 0.0165f, 0}}};

float arm_form(Vec3 p) {
  const Vec4 section = profile(kArmSections, p.y);
  return overlap((glm::length(Vec2(p.x / section.y, p.z / section.z)) - 1) * section.z, p.y - 0.034f, 0.03f);
}

float palm_form(Vec3 p) {
  float d = 1;
  for (int digit = 1; digit < kDigitCount; ++digit) {
    const Vec3 knuckle = kDigits[digit].root;
    d = fuse(d,
             limb(p, {knuckle.x * 0.42f, 0.016f, 0}, knuckle - kY * 0.005f, 0.0105f,
                  kDigits[digit].radii_m[0] - 0.002f),
             0.012f);
  }
  d = fuse(d, egg(p, {-0.02f, 0.046f, -0.007f}, {0.016f, 0.038f, 0.012f}),
           0.01f);  // The two pads of the heel.
  d = fuse(d, egg(p, {0.016f, 0.038f, -0.011f}, {0.019f, 0.028f, 0.013f}), 0.01f);
  d = fuse(d, egg(p, {0, 0.087f, -0.005f}, {0.036f, 0.018f, 0.0075f}), 0.008f);  // The pad under the fingers.
  d = fuse(d, limb(p, kDigits[0].joint(1), {0.024f, 0.07f, -0.003f}, 0.005f, 0.006f),
           0.012f);                                                               // The thumb's web.
  return fuse(d, egg(p, {0, 0.08f, 0.002f}, {0.034f, 0.026f, 0.0085f}), 0.005f);  // The back of the knuckles.
}

Weights forearm_weights(float y) {
  const float below_elbow = ramp(kElbowY - 0.045f, kElbowY + 0.045f, y);
  const float below_wrist = ramp(-0.024f, 0.012f, y);
  const float twist = 2 * saturate((y + 0.22f) / 0.19f);
  const float forearm = below_elbow * (1 - below_wrist);
  Weights weights;
  weights.add(limb_bone(Side::Left, Limb::UpperArm), 1 - below_elbow);
  weights.add(limb_bone(Side::Left, Limb::Forearm), forearm * saturate(1 - twist));
  weights.add(limb_bone(Side::Left, Limb::TwistHalf), forearm * (1 - std::abs(twist - 1)));
  weights.add(limb_bone(Side::Left, Limb::TwistFull), forearm * saturate(twist - 1));
  weights.add(limb_bone(Side::Left, Limb::Palm), below_wrist);
  return weights;
}

/// How far a point is past a joint of a digit, from 0 to 1.
float past_joint(Vec3 p, int digit, int joint) {
  if (joint == kDigitJoints) return 0;
  const float along_m = glm::dot(p - kDigits[digit].joint(joint), glm::normalize(kDigits[digit].direction));
  if (joint > 0) return ramp(-0.007f, 0.007f, along_m);
  if (digit > 0) return ramp(-0.012f, 0.012f, along_m);
  return ramp(-0.01f, 0.03f, along_m) * ramp(0.02f, 0.002f, digit_form(p, 0));
}

}  // namespace

float digit_form(Vec3 p, int digit) {
  const Digit& shape = kDigits[digit];
  const Vec3 ahead = glm::normalize(shape.direction);
  Vec3 joint = shape.root;
  float d = 1;
  for (int i = 0; i < kDigitJoints; ++i) {
    const float t = saturate(glm::dot(p - joint, ahead) / shape.lengths_m[i]);
    const float waist = i < 2 ? 0.0005f * squared(4 * t * (1 - t)) : 0;
    const Vec3 next = joint + ahead * shape.lengths_m[i];
    d = std::min(d, limb(p, joint, next, shape.radii_m[i], shape.radii_m[i + 1]) + waist);
    joint = next;
  }
  return d;
}

float hand_form(Vec3 p) {
  if (p.y < -0.07f) return arm_form(p);
  const float palm = fuse(palm_form(p), arm_form(p), 0.008f);
  // Digits fuse with the palm but never with each other, or they would be webbed.
  float d = fuse(palm, digit_form(p, 0), 0.008f);
  for (int digit = 1; digit < kDigitCount; ++digit) d = std::min(d, fuse(palm, digit_form(p, digit), 0.004f));
  return d;
}

// A point is shared among the nearest digits, then passed along each at its joints.
Weights arm_weights(Vec3 p) {
  if (p.y < 0.012f) return forearm_weights(p.y);
  const float softness_m = blend(0.005f, 0.0011f, ramp(0.07f, 0.11f, glm::length(p)));
  std::array<float, kDigitCount> nearness{};
  float total = 0;
  for (int digit = 0; digit < kDigitCount; ++digit) {
    nearness[digit] = std::exp(-digit_form(p, digit) / softness_m);
    total += nearness[digit];
  }
  Weights weights;
  float palm = 0;
  for (int digit = 0; digit < kDigitCount; ++digit) {
    const float share = nearness[digit] / total;
    float past = past_joint(p, digit, 0);
    palm += share * (1 - past);
    for (int joint = 0; joint < kDigitJoints; ++joint) {
      const float past_next = past_joint(p, digit, joint + 1);
      weights.add(finger_bone(Side::Left, digit, joint), share * std::max(past - past_next, 0.f));
      past = past_next;
    }
  }
  weights.add(limb_bone(Side::Left, Limb::Palm), palm);
  return weights;
}

}  // namespace wardsim::people
