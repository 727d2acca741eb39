// One person at one instant: everything that the view needs to draw them.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/geometry.h"
#include "model/motion/prop.h"
#include "model/motion/skeleton.h"

namespace wardsim {

struct Face {
  float blink = 0;       ///< 1 is shut.
  float mouth_open = 0;  ///< From 0 to 1.
  float smile = 0;       ///< From 0, at rest, to 1.
  float brow = 0;        ///< From -1, knitted, to 1, raised.
};

struct Pose {
  Bones bones{};  ///< From bind space to the world, the person's scale included.
  Face face;
  std::vector<Prop> props;
  /// By Side. While gloves go on or come off, whether that hand has one; it overrides what the person wears.
  std::array<std::optional<bool>, 2> gloved;
  /// The foot that landed since the pose before.
  std::optional<Side> footfall;
};

}  // namespace wardsim
