// Keeping recorded feet from sliding, floating or sinking on a skeleton of other proportions.
#pragma once

#include "model/motion/recording.h"

namespace wardsim::mocap {

/// While a foot is down, the lower of its heel and toe stays where it is on the floor. The correction is
/// spread over each swing, and the hips come down as far as the legs need.
void plant_feet(motion::Recording& recording);

}  // namespace wardsim::mocap
