#include "view/ui/staff.h"

#include <algorithm>
#include <array>

#include "view/ui/icons.h"

namespace wardsim {

std::string job_title(const ScreenText& text, const Session& session, AgentId worker) {
  const Agent& agent = session.world().agents()[worker];
  const auto& logged = session.setup().stage->log.workers;
  const auto found = std::ranges::find(logged, agent.name, &Worker::name);
  return found == logged.end() || found->role_text.empty() ? text.of("role", name_of(agent.role))
                                                           : found->role_text;
}

std::optional<RoomId> room_visited_by(const World& world, AgentId worker) {
  for (const VisitUnderWay& visit : world.visits())
    if (visit.agent == worker) return visit.room;
  return std::nullopt;
}

void draw_role_badge(Ui& ui, Role role, Vec2 centre, float radius) {
  constexpr std::array<Colour, kRoleNames.size()> colours{
      {{0x1d62b5}, kGreen, {0x6b3fa0}, kMuted, kMuted, kMuted}};
  draw_badge(ui.canvas, radius < 7 ? "" : ui.text.of("role.initial", name_of(role)), Type::Tiny, centre,
             radius, colours[static_cast<std::size_t>(role)]);
}

}  // namespace wardsim
