// How the screens speak of the staff and what they are doing.
#pragma once

#include <optional>
#include <string>

#include "sim/hygiene/rules.h"
#include "training/session.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// The worker's job as the log spells it, or else its category.
std::string job_title(const ScreenText& text, const Session& session, AgentId worker);

/// The room that the worker is going to, is in, or is just leaving.
std::optional<RoomId> room_visited_by(const World& world, AgentId worker);

/// A disc with the role's initial.
void draw_role_badge(Ui& ui, Role role, Vec2 centre, float radius);

}  // namespace wardsim
