// Where the places that keys name are, for one person at one instant.
#pragma once

#include <optional>

#include "model/motion/choreography.h"
#include "model/motion/motion_input.h"
#include "model/motion/rig.h"

namespace wardsim::motion {

/// The part of a patient that care is given to, in their own body space.
struct PatientShape {
  Physique physique;
  ArmJoints right_arm;
  Vec3 face{0};
};

/// An origin and axes in body space.
struct Spot {
  Frame frame;
  float unit = 1;  ///< The length in body space of 1 in a key's offset.

  Frame operator*(const Frame& key) const { return frame * Frame{key.position * unit, key.rotation}; }
};

/// The world outside the body, brought into body space.
class Stage {
 public:
  Stage(const Choreography& choreography, const MotionInput& input, float scale,
        const std::optional<PatientShape>& patient);

  /// `place` must be outside the body.
  Spot locate(const Place& place) const;

 private:
  Spot on_patient(Place::Kind kind) const;
  /// From metres in the fixture's space, with the axes of its stance.
  Spot on_fixture(Vec3 point) const;

  const Site* site_ = nullptr;
  Frame fixture_;
  float scale_;
  std::optional<PatientShape> patient_;
};

}  // namespace wardsim::motion
