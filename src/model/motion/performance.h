// Playing a clip over a posture. Nothing here remembers anything, so any instant can be asked for.
#pragma once

#include <array>
#include <optional>

#include "model/motion/clips.h"
#include "model/motion/holdings.h"
#include "model/motion/lean.h"
#include "model/motion/motion_input.h"
#include "model/motion/pose.h"
#include "model/motion/rig.h"

namespace wardsim::motion {

/// How long it takes to let go of an interrupted pose.
constexpr float kHandoverS = 0.6f;

/// Where the body was when the action last changed, so that the next one starts from there.
struct Handover {
  std::array<std::optional<ArmGoal>, 2> arms;  ///< On the chest. None for an arm that was at rest.
  std::optional<BodyPlan> recorded;            ///< If a recording had taken the place of the posture.
  Lean lean{0};
  float crouch = 0;
  float age_s = kHandoverS;
  bool joined_late = false;  ///< The new clip's own way in had already passed.
};

/// All in body space.
struct Performance {
  BodyPlan plan;
  std::optional<BodyPlan> recorded;  ///< What stood in for the posture, if anything did.
  bool turns_head = false;           ///< A recording has the neck.
  Lean lean{0};
  float crouch = 0;
  std::array<bool, 2> busy{};  ///< By Side: the arm is not where its posture would have it.
  std::optional<Vec3> gaze;
  float smile = 0;
  float brow = 0;
  Holdings holdings;
  std::array<std::optional<bool>, 2> gloved;
};

/// `input`'s action, if it has one, played over `stance`.
Performance perform(const ClipLibrary& library, const Rig& rig, const MotionInput& input,
                    const BodyPlan& stance, const Handover& handover = {});

/// `input`'s posture, with no walking, swaying or breathing.
BodyPlan still_posture(const ClipLibrary& library, const Rig& rig, const MotionInput& input);

}  // namespace wardsim::motion
