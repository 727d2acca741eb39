// The paper's intention generator: what each person does next.
#pragma once

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

/// One thought: looks round, keeps the figures, and goes on or decides anew.
void think(Premises& premises, Evacuee& person);

/// Whether nothing more will come of this person unless a door opens.
bool is_settled(const Premises& premises, const Evacuee& person);
/// Inside, with no way out.
bool is_trapped(const Premises& premises, const Evacuee& person);

}  // namespace wardsim::evacuation
