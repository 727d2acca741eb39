// Those who are not on their way out: at their routine, or trapped.
#pragma once

#include <cstdint>

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

/// Adds the drill's people, each where they start.
void gather_people(Premises& premises, std::uint64_t seed);

/// With no alarm: stays at a task, or strolls from place to place.
void carry_on(Premises& premises, Evacuee& person);

/// With no way out: makes for the safest place that can be reached.
void take_shelter(Premises& premises, Evacuee& person);
/// False if a door has moved, or the hazard has come so much nearer that another place may be safer.
bool keep_sheltering(Premises& premises, Evacuee& person);

}  // namespace wardsim::evacuation
