#include "model/motion/hand_shape.h"

#include <cmath>

namespace wardsim::motion {
namespace {

struct DigitHinges {
  std::array<Vec3, kDigitJoints> joints;
  Vec3 curl_axis;
  Vec3 splay_axis;
};

const std::array<DigitHinges, kDigitCount>& digit_hinges() {
  static const auto kHinges = [] {
    std::array<DigitHinges, kDigitCount> hinges{};
    for (int i = 0; i < kDigitCount; ++i) {
      const Digit& digit = kDigits[i];
      const Mat4 space = digit.space(0);
      hinges[i] = {{digit.joint(0), digit.joint(1), digit.joint(2)}, -Vec3(space[0]), Vec3(space[2])};
    }
    return hinges;
  }();
  return kHinges;
}

}  // namespace

HandShape blend(const HandShape& from, const HandShape& to, float share) {
  HandShape shape;
  for (int i = 0; i < kDigitCount; ++i) shape.curl_deg[i] = glm::mix(from.curl_deg[i], to.curl_deg[i], share);
  shape.spread = std::lerp(from.spread, to.spread, share);
  shape.thumb_across_deg = std::lerp(from.thumb_across_deg, to.thumb_across_deg, share);
  shape.thumb_in_deg = std::lerp(from.thumb_in_deg, to.thumb_in_deg, share);
  return shape;
}

FingerFrames finger_frames(const HandShape& shape) {
  FingerFrames frames;
  for (int digit = 0; digit < kDigitCount; ++digit) {
    const DigitHinges& hinges = digit_hinges()[digit];
    const float closing_rad = glm::radians(kDigits[digit].splay_deg * (1 - shape.spread));
    const Quat swing =
        digit == 0 ? about_y(glm::radians(shape.thumb_across_deg)) * about_z(glm::radians(shape.thumb_in_deg))
                   : glm::angleAxis(closing_rad, hinges.splay_axis);
    Frame carried = Frame::about(hinges.joints[0], swing);
    for (int joint = 0; joint < kDigitJoints; ++joint) {
      const Quat curl = glm::angleAxis(glm::radians(shape.curl_deg[digit][joint]), hinges.curl_axis);
      carried = carried * Frame::about(hinges.joints[joint], curl);
      frames[digit * kDigitJoints + joint] = carried;
    }
  }
  return frames;
}

Vec3 fingertips_of(const HandShape& shape) {
  const FingerFrames frames = finger_frames(shape);
  Vec3 middle(0);
  for (const int index : {1, 2}) {
    const Digit& digit = kDigits[index];
    const Vec3 pad = digit.joint(kDigitJoints) +
                     glm::normalize(glm::normalize(digit.direction) - digit.back) * digit.radii_m.back();
    middle += frames[index * kDigitJoints + 2] * pad * 0.5f;
  }
  return middle;
}

}  // namespace wardsim::motion
