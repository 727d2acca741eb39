// From the frames of a display to the ticks of the world.
#pragma once

#include "base/tick.h"

namespace wardsim {

/// After a longer frame the world falls behind the wall clock, so that a stall costs the trainee nothing.
constexpr float kLongestStrideS = 0.25f;

class TickClock {
 public:
  /// How many ticks have fallen due, `dt_s` after the last call.
  int advance(float dt_s) {
    owed_ += dt_s / kTickSeconds;
    const int ticks = static_cast<int>(owed_);
    owed_ -= ticks;
    return ticks;
  }

  /// How far the display is from one tick to the next, from 0 to 1.
  float share() const { return owed_; }

 private:
  float owed_ = 0;
};

}  // namespace wardsim
