// Choosing an exit and keeping to it: queues, leaders, hesitation and mistakes.
#pragma once

#include <vector>

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

std::vector<ExitId> exits_in_reach(const Premises& premises, std::optional<CellIndex> from);

/// Sets the person off for an exit. False if none can be reached.
bool leave(Premises& premises, Evacuee& person);

/// Sets the pace of someone on the way out, who may falter. False if something has changed that calls for a
/// new route.
bool keep_leaving(Premises& premises, Evacuee& person);

}  // namespace wardsim::evacuation
