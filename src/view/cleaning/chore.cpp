#include "view/cleaning/chore.h"

#include <algorithm>

namespace wardsim {
namespace {

/// A press this near a component that is at hand is the start of a stroke on it.
constexpr float kNearMissM = 0.12f;
/// How tall the pin on what is due looks.
constexpr float kPinRad = 45 / kCleaningFocalLength;

}  // namespace

std::optional<cleaning::ComponentId> component_meant(const cleaning::Exercise& exercise,
                                                     const cleaning::Hit& hit) {
  if (hit.component) return hit.component;
  std::vector<cleaning::ComponentId> ids = exercise.components.ids();
  std::erase_if(ids, [&](cleaning::ComponentId id) { return exercise.components[id].piece != hit.piece; });
  if (ids.empty()) return std::nullopt;
  return std::ranges::min(ids, {}, [&](cleaning::ComponentId id) {
    return glm::distance(middle_of(exercise.components[id]), hit.point);
  });
}

Chore::Chore(CleaningSession& session)
    : session_(&session), cleaner_(tracker().exercise(), tracker().scene()) {}

std::optional<cleaning::ComponentId> Chore::pin_at(const cleaning::Ray& sight) const {
  const std::optional<cleaning::ComponentId> due = tracker().due();
  if (session_->is_exam() || !due) return std::nullopt;
  const Vec3 towards = glm::normalize(middle_of(tracker().exercise().components[*due]) - sight.from);
  const bool is_on_pin = glm::distance(towards + Vec3(0, kPinRad / 2, 0), sight.direction) < kPinRad;
  return is_on_pin && !cleaner_.can_work_on(*due) ? due : std::nullopt;
}

Target Chore::target_at(const cleaning::Ray& ray) const {
  if (!seen_) return {};
  const cleaning::Exercise& exercise = tracker().exercise();
  const std::optional<cleaning::ComponentId> meant = component_meant(exercise, *seen_);
  if (cleaner_.is_stepping()) return {.step_to = meant};
  const bool in_reach = glm::distance(ray.from, seen_->point) < exercise.rules.of(tool_).reach_m;
  // Someone who has stepped up may well begin a stroke off the edge of what they are cleaning.
  const bool takes_stroke = cleaner_.at() || (in_reach && seen_->piece);
  if (!meant) return {.takes_stroke = takes_stroke};
  const cleaning::Surface& surface = exercise.components[*meant].surface;
  const bool is_near =
      std::abs(surface.height_m(seen_->point)) < kNearMissM && surface.holds(seen_->point, kNearMissM);
  if (cleaner_.at() == meant || (is_near && cleaner_.can_work_on(*meant)))
    return {.is_at_hand = true, .takes_stroke = true};
  return {.step_to = meant, .takes_stroke = takes_stroke};
}

void Chore::advance(const Pointed& pointed, float dt_s) {
  time_s_ += dt_s;
  const cleaning::Scene& scene = tracker().scene();
  seen_ = scene.cast(pointed.sight, kAcrossRoomM);
  ray_ = scene.held_out(pointed.sight);
  const bool was_working = gesture_.uses_tool();
  if (!was_working) target_ = pointed.is_over_room ? std::optional(target_at(ray_)) : std::nullopt;
  if (const auto pinned = pin_at(pointed.sight); pinned && target_ && !target_->is_at_hand)
    target_->step_to = pinned;
  if (was_working && cleaner_.is_stepping()) {
    let_go();
    return;
  }
  if (const auto clicked = gesture_.update(pointed.is_pressed, pointed.place, target_))
    cleaner_.step_up_to(*clicked);
  // The stroke goes as far as where the button was let go.
  if (was_working || gesture_.uses_tool()) session_->feed({time_s_, tool_, ray_});
  if (!gesture_.uses_tool()) session_->feed({time_s_, cleaning::Tool::None, ray_});
}

void Chore::let_go() {
  gesture_.cancel();
  session_->feed({time_s_, cleaning::Tool::None, ray_});
}

}  // namespace wardsim
