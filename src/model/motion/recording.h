// Captured motion in a clip. It takes the place of the posture, so that keys can still be played over it.
#pragma once

#include <array>
#include <vector>

#include "model/motion/motion_input.h"
#include "model/motion/rig.h"

namespace wardsim::motion {

/// For the default Physique.
struct RecordedPose {
  Frame hips{kPelvisPivot};  ///< The pelvis at its pivot, in body space.
  Quat spine = kUnturned;
  Quat neck = kUnturned;
  std::array<Frame, 2> hands;    ///< As in ArmGoal, but in the chest's bind space.
  std::array<Vec3, 2> elbows{};  ///< As in ArmGoal.
  std::array<Frame, 2> feet;     ///< As in BodyPlan.

  Frame pelvis() const { return hips * Frame{-kPelvisPivot}; }
};

/// What a recording leaves out stays with the posture.
struct RecordedParts {
  bool legs = false;  ///< With the hips.
  bool spine = false;
  bool neck = false;
  std::array<bool, 2> arms{};

  bool operator==(const RecordedParts&) const = default;
};

/// The body steps into the first pose from the start of the clip, and out of the last by its end.
struct Recording {
  float start_s = 0;
  float rate_hz = 0;
  RecordedParts parts;
  HandShape shape;
  std::vector<RecordedPose> poses;  ///< Never empty.

  float end_s() const { return start_s + static_cast<float>(poses.size() - 1) / rate_hz; }
  /// The first and the last are held.
  RecordedPose pose_at(float at_s) const;
};

RecordedPose blend(const RecordedPose& from, const RecordedPose& to, float share);
RecordedPose recorded_pose_of(const BodyPlan& plan);

/// `posture` with the `parts` that `pose` has for it.
BodyPlan posed(const Rig& rig, BodyPlan posture, const RecordedPose& pose, const RecordedParts& parts,
               const HandShape& shape);

/// From 1, down to 0 for someone who is walking, sitting or lying, and so keeps their own legs.
float legs_played(const MotionInput& input);

/// posed() for an instant of the clip.
BodyPlan played_back(const Rig& rig, const MotionInput& input, const BodyPlan& posture,
                     const Recording& recording, float at_s);

/// From one pose to another, a foot at a time.
BodyPlan stepped(const Rig& rig, const BodyPlan& from, const BodyPlan& to, float share);

/// How far the pelvis must come down for both legs to reach their feet.
float drop_to_reach_m(const Rig& rig, const Frame& pelvis, const std::array<Frame, 2>& feet);

}  // namespace wardsim::motion
