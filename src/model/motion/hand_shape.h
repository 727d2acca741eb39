// How the fingers of one hand are bent.
#pragma once

#include <array>

#include "model/motion/frame.h"
#include "model/motion/skeleton.h"

namespace wardsim::motion {

/// The default is a hand at rest.
struct HandShape {
  /// By digit, at each of its joints.
  std::array<Vec3, kDigitCount> curl_deg{
      {{2, 14, 26}, {14, 28, 16}, {20, 35, 18}, {25, 40, 20}, {28, 44, 22}}};
  float spread = 0.26f;        ///< 0 has the fingers together, and 1 as they are in bind space.
  float thumb_across_deg = 2;  ///< Round to face the fingers; -34 lays it in the plane of the palm.
  float thumb_in_deg = 21;     ///< Towards the index finger.
};

HandShape blend(const HandShape& from, const HandShape& to, float share);

/// What carries each joint of each digit from its place in hand space.
using FingerFrames = std::array<Frame, kDigitCount * kDigitJoints>;
FingerFrames finger_frames(const HandShape& shape);

/// Between the pads of the index and middle fingers, in hand space.
Vec3 fingertips_of(const HandShape& shape);

}  // namespace wardsim::motion
