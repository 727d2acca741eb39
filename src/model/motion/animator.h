// From the simulation's MotionInput to a Pose.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "model/motion/clips.h"
#include "model/motion/motion_input.h"
#include "model/motion/physique.h"
#include "model/motion/pose.h"

namespace wardsim {

/// Animates one person from frame to frame. The library must outlive it.
class Animator {
 public:
  /// `seed` keeps people from blinking, breathing and stepping in time with each other.
  Animator(const ClipLibrary& library, const Physique& physique, std::uint64_t seed);
  Animator(Animator&& other) noexcept;
  Animator& operator=(Animator&& other) noexcept;
  ~Animator();

  /// The pose `dt_s` after the last one, valid until the next call. The first call, a long `dt_s` and a jump
  /// in place all give a settled pose, so someone out of sight need not be animated. A `dt_s` of 0 pauses.
  const Pose& advance(const MotionInput& given, float dt_s);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The centres of both palms in the world, by Side, without the sway of walking and breathing.
std::array<Vec3, 2> hands_at(const ClipLibrary& library, const Physique& physique, const MotionInput& input);

}  // namespace wardsim
