// What the simulation says about one body at one instant. The pose follows from it.
#pragma once

#include <optional>

#include "base/geometry.h"
#include "model/motion/clips.h"
#include "model/motion/physique.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim {

enum class Posture { Standing, Lying };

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

}  // namespace wardsim
