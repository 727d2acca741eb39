// One walker's decision: follow the route, steer by the radar, give way, or ask for a new plan.
#pragma once

#include "sim/crowd/surroundings.h"
#include "sim/crowd/walker.h"

namespace wardsim::walking {

/// Sets the walker's stride and state. It changes nothing but `walker` and `seen`.
void decide(BodyIndex self, Walker& walker, const Route& route, const Scene& scene, Surroundings& seen);

}  // namespace wardsim::walking
