// Writes a drill's state into a snapshot.
#pragma once

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

DrillSnapshot portray(const Premises& premises);

}  // namespace wardsim::evacuation
