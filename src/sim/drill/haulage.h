// The routes of beds and chairs, and which of two goes first.
#pragma once

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

/// Plans the way out for a patient's wheels, round those that stand, or with `round_everything` round those
/// that move too. If there is none, the old way is left as it was.
bool route_haul(Premises& premises, Evacuee& patient, bool round_everything);
/// Plans the way to the safest place that the wheels can reach. They get no poses if that is where they are.
void route_to_shelter(const Premises& premises, Evacuee& patient);
/// Whether a door has closed on its way, or a hazard has started there.
bool is_route_barred(const Premises& premises, Evacuee& patient);

/// Whether it covers any of the circle now, or will within so many poses.
bool sweeps(const Haul& haul, std::size_t poses, const Circle& circle);

/// It stops short of other beds and chairs, and keeps off the way of any that set off before it.
bool is_held_by_hauls(const Premises& premises, const Evacuee& patient);
/// Whether it is up against another that is not moving either.
bool is_deadlocked(const Premises& premises, const Evacuee& patient);
/// Whether it is up against one that is going nowhere.
bool is_up_against_parked(const Premises& premises, const Evacuee& patient);

}  // namespace wardsim::evacuation
