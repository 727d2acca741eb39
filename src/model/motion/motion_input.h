// What the simulation says about one body at one instant. The pose follows from it.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/geometry.h"
#include "model/motion/clips.h"
#include "model/motion/physique.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim {

/// The animator takes a body from one to another by itself.
enum class Posture {
  Standing,
  Lying,
  Sitting,  ///< The placement stays where the feet are: see head_position().
};

constexpr std::array<std::string_view, 3> kPostureNames{"standing", "lying", "sitting"};

/// A clip being played. It eases in and out within its own duration.
struct Action {
  ClipId clip;
  float time_s = 0;  ///< Since it began.
  float duration_s = 0;
  Placement fixture;  ///< The bed, sink or other fixture that it is done at, if any.
  FixtureKindId fixture_kind;
  Physique partner;  ///< The patient, for a clip that touches one.
};

struct MotionInput {
  Placement placement;  ///< For someone lying, that of the bed.
  float speed_mps = 0;
  Posture posture = Posture::Standing;
  std::optional<Action> action;
  std::optional<Vec3> look_at;  ///< In the world. A clip's own gaze comes first.
  bool speaking = false;
};

/// How far behind the feet a seat takes the hips, and how high it is.
constexpr float kSeatBackM = 0.5f;
constexpr float kSeatHeightM = 0.46f;
/// How long a body needs to be left in place after a change of posture, either way.
constexpr float kSittingDownS = 1.5f;
constexpr float kGettingUpS = 5;  ///< From a bed, to stand beside it with the back to it.

/// The middle of the head in the world, near enough to look at or aim at.
inline Vec3 head_position(const MotionInput& motion, const Physique& physique) {
  const float height_m = physique.height_m;
  return motion.placement.model_to_world(motion.posture == Posture::Lying ? Vec3(0, 1.2f, 0.45f)
                                         : motion.posture == Posture::Sitting
                                             ? Vec3(0, kSeatHeightM + 0.52f * height_m - 0.12f, -kSeatBackM)
                                             : Vec3(0, height_m - 0.12f, 0));
}

}  // namespace wardsim
