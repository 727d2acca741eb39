#include "sim/roster.h"

#include <map>

#include "base/random.h"

namespace wardsim {

Roster make_roster(const Stage& stage, const Schedule& schedule, std::uint64_t seed) {
  Roster roster;
  std::map<Role, std::size_t> dealt{{Role::Patient, Random(seed, "patients").below(1000)}};
  const auto add = [&](const std::string& name, Role role) {
    roster.add({name, role, stage.cast.pick(role, dealt[role]++),
                roster.size() >= stage.ward.zones.size() + stage.log.workers.size()});
  };
  for (const Zone& zone : stage.ward.zones) add(zone.name, Role::Patient);
  for (const Person& person : schedule.people) add(person.name, person.role);
  return roster;
}

}  // namespace wardsim
