// Who is in a world. Patients come first, by zone, then the log's workers.
#pragma once

#include <cstdint>
#include <string>

#include "model/scenario/stage.h"
#include "sim/snapshot.h"

namespace wardsim {

struct Agent {
  std::string name;  ///< A worker's id as the log spells it, or a patient's zone.
  Role role = Role::Nurse;
  LookId look;
};

using Roster = Table<AgentId, Agent>;

/// A worker keeps their look whatever the seed; patients are dealt anew.
Roster make_roster(const Stage& stage, std::uint64_t seed);

inline AgentId agent_of(ZoneId zone) { return AgentId(zone.index()); }
inline AgentId agent_of(const Stage& stage, WorkerId worker) {
  return AgentId(stage.ward.zones.size() + worker.index());
}

}  // namespace wardsim
