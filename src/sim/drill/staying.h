// Where people stand, and what they do before the alarm.
#pragma once

#include <cstdint>

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

/// Whoever has not got to a place in this time stops trying.
constexpr double kLongestWalkS = 45;

/// Adds the drill's people, each where they start.
void gather_people(Premises& premises, std::uint64_t seed);

/// With no alarm: stays at a task, or strolls from place to place.
void carry_on(Premises& premises, Evacuee& person);

/// Whether someone else stands there or is going to, on foot or on wheels.
bool is_claimed(const Premises& premises, const Evacuee& person, Vec2 place);

}  // namespace wardsim::evacuation
