#include "sim/visitors/manners.h"

#include <fmt/core.h>

#include "base/paths.h"

namespace wardsim::visiting {

Manners find_manners(const Activities& activities) {
  const auto find = [&](std::string_view name) {
    if (const std::optional<ActivityId> id = find_activity(activities, name)) return *id;
    throw Refusal(
        {shipped_path("assets/activities").string(), 0, fmt::format("there is no activity \"{}\"", name)});
  };
  return {find("visitor-greet"),  find("visitor-chat"),   find("visitor-farewell"),
          find("visitor-browse"), find("visitor-remark"), find("visitor-gossip"),
          find("visitor-ask"),    find("visitor-buy"),    find("patient-stroll")};
}

}  // namespace wardsim::visiting
