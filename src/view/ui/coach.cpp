#include "view/ui/coach.h"

#include "view/ui/staff.h"

namespace wardsim {
namespace {

constexpr float kObservingReachM = 6;

Prompt advise_on_draft(const ScreenText& text, DraftStep step, std::string_view moment_keys) {
  switch (step) {
    case DraftStep::Worker:
      return {text("keys.worker"), text("coach.worker")};
    case DraftStep::Role:
      return {text("keys.role"), text("coach.role")};
    case DraftStep::Moment:
      return {text(moment_keys), text("coach.moment")};
    case DraftStep::Action:
      return {text("keys.action"), text("coach.action")};
    case DraftStep::Submit:
      break;
  }
  return {text("keys.submit"), text("coach.submit")};
}

}  // namespace

std::optional<AgentId> worker_to_follow(const Session& session) {
  const std::optional<AgentId> followed = session.followed();
  if (followed) return room_visited_by(session.world(), *followed) ? std::nullopt : session.nearest_visit();
  const std::optional<AgentId> aimed = session.aimed_at();
  return aimed && is_staff(session.world().agents()[*aimed].role) ? aimed : session.nearest_visit();
}

bool is_observing(const Session& session) {
  const Figure* figure = session.watched() ? session.snapshot().find(*session.watched()) : nullptr;
  if (figure == nullptr || !room_visited_by(session.world(), figure->id)) return false;
  const Vec2 position = figure->motion.placement.position;
  return glm::distance(position, to_plan(session.gaze().eye)) < kObservingReachM &&
         session.in_sight(to_world(position, 1.4f));
}

Prompt advise(const ScreenText& text, const Session& session, const Draft& draft) {
  const World& world = session.world();
  const Stage& stage = *session.setup().stage;
  const std::string_view moment_keys = stage.scenario.rules == Rules::Who ? "keys.moments" : "keys.door";
  if (draft.amends() && draft.next_step() == DraftStep::Submit)
    return {text("keys.submit"), text("coach.amend")};
  if (draft.begun()) return advise_on_draft(text, draft.next_step(), moment_keys);

  const auto about = [&](std::string_view id, AgentId worker) {
    const std::optional<RoomId> room = room_visited_by(world, worker);
    return text(
        id, {{"worker", world.agents()[worker].name}, {"room", room ? stage.ward.rooms[*room].label : ""}});
  };
  const std::optional<AgentId> followed = session.followed();
  const std::optional<AgentId> next = worker_to_follow(session);
  if (!followed && next && next == session.aimed_at())
    return {text("keys.follow"), about("coach.follow", *next)};
  if (is_observing(session))
    return draft.role() ? Prompt{text(moment_keys), about("coach.watch", *session.watched())}
                        : Prompt{text("keys.role"), about("coach.watch_role", *session.watched())};
  if (followed && room_visited_by(world, *followed)) return {"", about("coach.walking", *followed)};
  if (session.destination()) return {"", text("coach.errand")};
  if (next) return {text("keys.follow"), about(followed ? "coach.next_visit" : "coach.visit", *next)};
  return {"", text("coach.quiet")};
}

}  // namespace wardsim
