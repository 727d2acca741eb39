// Where the feet go. A foot is either planted in the world or swinging to where the body will next need it,
// so walking, starting, stopping, turning and side-steps are one mechanism, and nothing slides.
#pragma once

#include <array>
#include <optional>

#include "base/geometry.h"
#include "model/motion/frame.h"
#include "model/motion/gait.h"
#include "model/motion/skeleton.h"

namespace wardsim::motion {

// The sole, from the ankle: it rocks on the heel as it lands and on the toe as it leaves.
constexpr float kAnkleHeightM = 0.085f;
constexpr Vec3 kHeelRocker{0, -kAnkleHeightM, -0.055f};
constexpr Vec3 kToeRocker{0, -kAnkleHeightM, 0.165f};

/// The phase of its stride at which a foot leaves the floor.
constexpr float kToeOffPhase = 0.6f;

/// The feet at one instant, and the rhythm that the rest of the body follows.
struct Footing {
  std::array<Frame, 2> ankles;  ///< In body space.
  float phase = 0;              ///< Of the left foot's stride.
  float vigour = 0;             ///< How much of the gait curves to apply: 0 standing, 1 at their own speed.
  float stepping = 0;           ///< From 0, with both feet at rest, to 1.
  float turn_rad_per_s = 0;
  float haste = 0;  ///< From 0 in a brisk walk to 1 at the edge of a run.

  float phase_of(Side side) const { return side == Side::Left ? phase : glm::fract(phase + 0.5f); }
};

Footing standing_footing();

class Footwork {
 public:
  Footwork(const Gait& gait, float scale) : gait_(&gait), scale_(scale) {}

  /// As if the body had come straight here at this speed. `phase` is from 0 to 1.
  void settle(const Placement& body, float speed_mps, float phase);
  /// Returns the foot that landed on the way, if one did.
  std::optional<Side> follow(const Placement& body, float dt_s);
  Footing footing() const;

 private:
  struct Foot {
    Placement from;  ///< Under the ankle of the flat foot.
    Placement to;    ///< The same as `from` unless it is swinging.
    bool swinging = false;
  };

  std::optional<Side> step(const Placement& body, float dt_s);
  void measure(const Placement& body, float dt_s);
  float phase_of(Side side) const;
  Placement spot(const Placement& body, Side side) const;
  float misplacement(Side side) const;
  bool at_rest() const;
  Side first_foot() const;
  float strides_per_s() const;
  Placement landing(Side side, float strides_per_s) const;
  float swing(Side side) const;
  Placement flat_foot(Side side) const;
  Frame ankle(Side side) const;

  const Gait* gait_;
  float scale_;
  Placement body_;
  Vec2 velocity_mps_{0};
  float braking_mps2_ = 0;
  float turn_rad_per_s_ = 0;
  std::array<Foot, 2> feet_;
  bool moving_ = false;
  float phase_ = 0;
  float vigour_ = 0;
  float stepping_ = 0;
  float haste_ = 0;
};

}  // namespace wardsim::motion
