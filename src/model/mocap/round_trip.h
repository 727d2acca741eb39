// The simulation keeps a worker on their spot while a clip plays, so a recording must start and end there.
#pragma once

#include "model/motion/gait.h"
#include "model/motion/recording.h"

namespace wardsim::mocap {

/// How long the body takes to step into a recording, and again to step out.
constexpr float kStepInS = 0.8f;

/// Moves the whole recording so that it starts on the spot, facing `turn_rad` to the left.
void start_on_spot(motion::Recording& recording, float turn_rad);

/// If it ends more than a step away, adds a walk back with the ward's own gait.
void walk_back(motion::Recording& recording, const motion::Gait& gait);

}  // namespace wardsim::mocap
