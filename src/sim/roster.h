// Who is in a world. Patients come first, by zone, then the people of the schedule.
#pragma once

#include <cstdint>
#include <string>

#include "sim/schedule/schedule.h"
#include "sim/snapshot.h"

namespace wardsim {

struct Agent {
  std::string name;  ///< A worker's id as the log spells it, a name such as "float-3", or a patient's zone.
  Role role = Role::Nurse;
  LookId look;
  bool added = false;  ///< By the scenario: the log does not know them.
};

using Roster = Table<AgentId, Agent>;

/// A worker keeps their look whatever the seed; patients are dealt anew.
Roster make_roster(const Stage& stage, const Schedule& schedule, std::uint64_t seed);

inline AgentId agent_of(ZoneId zone) { return AgentId(zone.index()); }
inline AgentId agent_of(const Stage& stage, WorkerId worker) {
  return AgentId(stage.ward.zones.size() + worker.index());
}

}  // namespace wardsim
