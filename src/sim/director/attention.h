// Where the trainee is, and where they seem to be going.
#pragma once

#include <optional>

#include "sim/care/shift.h"

namespace wardsim {

/// An objective counts if the trainee is this near to it.
constexpr float kWitnessM = 15;

/// With no observer, as in `simulate`, every place is near.
struct Attention {
  std::optional<Vec2> position;
  Vec2 focus{
      0};  ///< The door that the followed worker is making for, or else the trainee's own goal or place.

  float distance_m(Vec2 point) const { return position ? glm::distance(*position, point) : 0; }
  float focus_distance_m(Vec2 point) const { return position ? glm::distance(focus, point) : 0; }
};

/// `goal` is where the crowd is walking the observer to, if it is.
Attention attention_of(const Shift& shift, std::optional<Vec2> goal);

}  // namespace wardsim
