#include "view/ui/name_tags.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "view/ui/staff.h"

namespace wardsim {
namespace {

constexpr float kTagReachM = 11;
constexpr float kTagHeight = 26;
/// Tags stay under the line of advice, however near the worker is.
constexpr float kHighestTag = 88;

struct NameTag {
  const Figure* figure = nullptr;
  float distance_m = 0;
  Vec2 anchor{0};
};

float focal_length(const Viewpoint& viewpoint, const Rect& bounds) {
  return bounds.height / (2 * std::tan(viewpoint.fov_y_rad / 2));
}

/// Nearest first. Someone who is not staff has one only while they are aimed at or followed.
std::vector<NameTag> tags_in_sight(const Session& session, const Snapshot& shown, const Viewpoint& viewpoint,
                                   const Rect& bounds) {
  const std::optional<AgentId> aimed = session.aimed_at();
  std::vector<NameTag> tags;
  for (const Figure& figure : shown.figures) {
    if (!is_staff(figure.role) && figure.id != aimed && figure.id != session.followed()) continue;
    const Vec3 head = head_position(figure.motion, session.setup().stage->cast.looks[figure.look].physique);
    const float distance_m = glm::distance(head, viewpoint.eye);
    if (distance_m > kTagReachM || !session.in_sight(head)) continue;
    if (const std::optional<Vec2> anchor = on_canvas(viewpoint, bounds, head + Vec3(0, 0.2f, 0)))
      tags.push_back({&figure, distance_m, {anchor->x, std::max(anchor->y - kTagHeight / 2, kHighestTag)}});
  }
  std::ranges::sort(tags, {}, &NameTag::distance_m);
  return tags;
}

std::string walk_state_of(const ScreenText& text, const World& world, AgentId worker) {
  for (const Walking& walker : world.walking())
    if (walker.agent == worker)
      return text("overlay.state", {{"state", std::string(name_of(walker.state))},
                                    {"speed", fmt::format("{:.1f}", walker.speed_mps)}});
  return {};
}

void lift_clear(Rect& tag, std::span<const Rect> placed) {
  const auto touches = [&](const Rect& other) {
    return tag.x < other.right() && other.x < tag.right() && tag.y < other.bottom() && other.y < tag.bottom();
  };
  for (auto other = std::ranges::find_if(placed, touches); other != placed.end();
       other = std::ranges::find_if(placed, touches))
    tag.y = other->y - tag.height - 2;
}

}  // namespace

std::optional<Vec2> on_canvas(const Viewpoint& viewpoint, const Rect& bounds, Vec3 point) {
  const Vec3 offset = point - viewpoint.eye;
  const float depth = glm::dot(offset, viewpoint.direction);
  if (depth < 0.2f) return std::nullopt;
  const float scale = focal_length(viewpoint, bounds) / depth;
  const Vec2 place =
      bounds.centre() + scale * Vec2(glm::dot(offset, viewpoint.right()), -glm::dot(offset, viewpoint.up()));
  return place.x > 0 && place.x < bounds.right() ? std::optional(place) : std::nullopt;
}

Vec3 through_canvas(const Viewpoint& viewpoint, const Rect& bounds, Vec2 place) {
  const Vec2 offset = (place - bounds.centre()) / focal_length(viewpoint, bounds);
  return glm::normalize(viewpoint.direction + viewpoint.right() * offset.x - viewpoint.up() * offset.y);
}

std::optional<AgentId> draw_name_tags(Ui& ui, const Session& session, const Snapshot& shown,
                                      const Viewpoint& viewpoint, bool states) {
  Canvas& canvas = ui.canvas;
  std::optional<AgentId> clicked;
  std::vector<Rect> placed;
  for (const NameTag& tag : tags_in_sight(session, shown, viewpoint, canvas.bounds())) {
    const AgentId worker = tag.figure->id;
    const std::string& name = session.world().agents()[worker].name;
    const std::string job =
        states ? walk_state_of(ui.text, session.world(), worker) : job_title(ui.text, session, worker);
    const float name_width = std::min(canvas.width_of(name, Type::SmallStrong), 150.f);
    const float job_width = std::min(canvas.width_of(job, Type::Small), 170.f);
    Rect rect = Rect::around(tag.anchor, {name_width + job_width + 43, kTagHeight});
    lift_clear(rect, placed);
    placed.push_back(rect);

    if (canvas.pointing(fmt::format("tag.{}", worker.index()), rect).clicked) clicked = worker;
    canvas.fill(rect, kSmoke, kTagHeight / 2);
    if (session.watched() == worker) canvas.outline(rect.inset(-2), kSignal, kTagHeight / 2 + 2, 2);
    draw_role_badge(ui, tag.figure->role, rect.cut_left(kTagHeight, 1).centre(), 9.5f);
    canvas.label(rect.cut_left(name_width, 6), name, {Type::SmallStrong, kPaper});
    canvas.label(rect.cut_left(job_width), job, {Type::Small, kHairline});
  }
  return clicked;
}

}  // namespace wardsim
