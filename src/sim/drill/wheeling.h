// Beds and chairs on the move. To the crowd each is a row of driven bodies, which stops short of anyone.
#pragma once

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

/// Puts a patient in their bed or chair.
void admit(Premises& premises, Evacuee& patient);

enum class Start { Going, Crowded, NoWay };
/// The pusher must stand at the handle. Unless it is Going, they still do.
Start start_wheeling(Premises& premises, Evacuee& pusher, Evacuee& patient);

/// One tick of a patient whose bed or chair has left its place.
void wheel(Premises& premises, Evacuee& patient);

/// False once the bed or chair has gone by.
bool keep_making_way(const Premises& premises, const Evacuee& person);

}  // namespace wardsim::evacuation
