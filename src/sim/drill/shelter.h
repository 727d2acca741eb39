// Where those with no way out wait.
#pragma once

#include <optional>
#include <vector>

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

struct Refuge {
  CellIndex cell = 0;
  float safety_m = 0;
};

/// The distance from the nearest threat, less what the smoke there is worth.
float safety_m(const Premises& premises, Vec2 place);
/// The safest free place of each room that can be reached, best first. The walk there counts against it.
std::vector<Refuge> refuges(const Premises& premises, const Evacuee& person, std::optional<CellIndex> from);

/// Notes the hazard's level where the person's way ends.
void settle_on_shelter(const Premises& premises, Evacuee& person);
/// Whether it has risen so much since, that another place may be safer.
bool is_shelter_lost(const Premises& premises, const Evacuee& person);

/// Sends someone on foot to the safest place.
void take_shelter(Premises& premises, Evacuee& person);
/// False if a door has moved, or the shelter is lost.
bool keep_sheltering(Premises& premises, Evacuee& person);

}  // namespace wardsim::evacuation
