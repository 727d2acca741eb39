// A recording can take a body away from the place that the simulation has for it.
#pragma once

#include "model/motion/motion_input.h"

namespace wardsim {

/// `input`'s placement, moved to under the hips if a recording has the legs. Cheap enough to cull by.
Placement travelled_placement(const ClipLibrary& library, const Physique& physique, const MotionInput& input);

}  // namespace wardsim
