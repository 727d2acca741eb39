// Joins the planner to the walking model: the crowd is given one corner of a way at a time.
#pragma once

#include <optional>

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

/// From Geoerg, de Schot and Lovreglio (2025).
constexpr float kWalkingPatientMps = 1;

/// Calm for someone at their routine, and quicker as the emergency level rises.
float pace_mps(const Evacuee& person);

/// With a `spot`, the way ends exactly there.
void set_off(Premises& premises, Evacuee& person, Way way, const std::optional<Placement>& spot = {});
/// To a cell that can be reached, keeping out of hazards if routes do.
void set_off_for(Premises& premises, Evacuee& person, CellIndex cell,
                 const std::optional<Placement>& spot = {});
void stand_still(Premises& premises, Evacuee& person);
/// Aims at the next corner once this one is close, or no longer needed.
void follow_way(Premises& premises, Evacuee& person);
/// True too without a way.
bool has_arrived(const Premises& premises, const Evacuee& person);

/// What hazards add to the rest of the way.
float hazard_ahead_m(const Premises& premises, const Evacuee& person);
void note_out(Premises& premises, Evacuee& person, ExitId exit);

}  // namespace wardsim::evacuation
