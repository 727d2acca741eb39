// Where the places that keys name are, for one person at one instant.
#pragma once

#include <array>
#include <optional>

#include "model/motion/choreography.h"
#include "model/motion/motion_input.h"
#include "model/motion/rig.h"

namespace wardsim::motion {

/// The parts of a patient that care is given to, in their own body space.
struct PatientShape {
  Physique physique;
  std::array<ArmJoints, 2> arms;  ///< By Side.
  Vec3 fingertips{0};             ///< Of the right hand, in hand space.
  Frame chest;
  Vec3 face{0};
};

/// An origin and axes in body space.
struct Spot {
  Frame frame;
  float unit = 1;  ///< The length in body space of 1 in a key's offset.
  float size = 1;  ///< Of a prop that is to fit it.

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
  Spot on_patients_hand(Vec3 point) const;
  /// From metres in the fixture's space, with the axes of its stance.
  Spot on_fixture(Vec3 point) const;

  const Site* site_ = nullptr;
  Frame fixture_;
  float scale_;
  std::optional<PatientShape> patient_;
};

}  // namespace wardsim::motion
