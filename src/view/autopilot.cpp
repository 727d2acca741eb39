#include "view/autopilot.h"

#include "view/ui/staff.h"

namespace wardsim {

void step_on_autopilot(Session& session) {
  const bool on_visit = session.followed() && room_visited_by(session.world(), *session.followed());
  if (const std::optional<AgentId> worker = on_visit ? std::nullopt : session.nearest_visit())
    session.follow(*worker);
  session.step({});
}

}  // namespace wardsim
