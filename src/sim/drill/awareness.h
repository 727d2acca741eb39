// The emergency level of the paper's intention generator, and how word of the danger goes round.
#pragma once

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

/// Updates the person's level from alarms, distance, time, what they see and whom they meet.
void perceive(const Premises& premises, Evacuee& person);

/// They know at least this much from now on.
void tell(const Premises& premises, Evacuee& person, float level);

/// Within `reach_m`, with no wall or closed door between.
bool can_see(const Premises& premises, Vec2 from, Vec2 to, float reach_m);

}  // namespace wardsim::evacuation
