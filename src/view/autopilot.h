// A trainee with nobody at the controls.
#pragma once

#include "training/session.h"

namespace wardsim {

/// One tick, in which the trainee follows a worker to the end of their visit, and then the nearest other.
void step_on_autopilot(Session& session);

}  // namespace wardsim
