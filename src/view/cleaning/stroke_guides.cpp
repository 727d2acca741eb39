#include "view/cleaning/stroke_guides.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "view/cleaning/coaching.h"
#include "view/ui/icons.h"
#include "view/ui/name_tags.h"

namespace wardsim {
namespace {

constexpr Colour kStrokeDone{0x35c273};

/// Empty unless all of it shows.
std::vector<Vec2> shown_path(const Canvas& canvas, const Viewpoint& view, const std::vector<Vec3>& path) {
  std::vector<Vec2> shown;
  for (const Vec3 point : path) {
    const std::optional<Vec2> place = on_canvas(view, canvas.bounds(), point);
    if (!place) return {};
    shown.push_back(*place);
  }
  return shown;
}

std::vector<Vec2> first_part(std::vector<Vec2> path, float share) {
  const float steps = std::clamp(share, 0.f, 0.999f) * (path.size() - 1);
  const auto whole = static_cast<std::size_t>(steps);
  path[whole + 1] = glm::mix(path[whole], path[whole + 1], steps - whole);
  path.resize(whole + 2);
  return path;
}

void draw_start(Canvas& canvas, Vec2 centre, std::size_t number, Colour colour) {
  canvas.disc(centre, 15, kInk.faded(0.75f));
  canvas.disc(centre, 13, colour);
  canvas.label(Rect::around(centre, Vec2(26)), std::to_string(number), {Type::SmallStrong}, Align::Centre);
}

void draw_track(Canvas& canvas, const std::vector<Vec2>& path, Colour colour, float thickness) {
  const Vec2 ahead = glm::normalize(path.back() - path[path.size() - 2]) * (thickness + 7);
  const std::array barbs{path.back() - ahead + left_of(ahead), path.back(),
                         path.back() - ahead - left_of(ahead)};
  for (const auto& [ink, width] :
       {std::pair(kInk.faded(0.55f * colour.alpha), thickness + 3), std::pair(colour, thickness)}) {
    canvas.stroke(path, ink, width);
    canvas.stroke(barbs, ink, width);
  }
}

void draw_area(Canvas& canvas, const std::vector<Vec2>& path, std::size_t index,
               const cleaning::AreaProgress& progress, bool is_due, double time_s) {
  if (progress.is_processed) {
    // It counts as done a little before its tip, but the surface is covered better if the hand goes on.
    if (path.size() > 1) draw_track(canvas, path, kStrokeDone, 2.5f);
    draw_badge(canvas, Icon::Check, path.front(), 11, kGreen);
    return;
  }
  const Colour colour = is_due ? kSignal : kPaper.faded(0.75f);
  if (path.size() > 1) draw_track(canvas, path, colour, is_due ? 5 : 2.5f);
  if (path.size() > 1 && progress.is_tracked) canvas.stroke(first_part(path, progress.share), kStrokeDone, 7);
  if (is_due && !progress.is_tracked) {
    const auto beat = static_cast<float>(std::fmod(time_s, 1.2) / 1.2);
    canvas.ring(path.front(), 15 + 16 * beat, kSignal.faded(1 - beat), 3);
  }
  draw_start(canvas, path.front(), index + 1, progress.is_tracked ? kStrokeDone : is_due ? kSignal : kPaper);
}

void draw_areas(Canvas& canvas, const Chore& chore, cleaning::ComponentId id, const Viewpoint& view) {
  const cleaning::Tracker& tracker = chore.tracker();
  const cleaning::Component& component = tracker.exercise().components[id];
  for (std::size_t i = 0; i < component.areas.size(); ++i)
    if (const std::vector<Vec2> path = shown_path(canvas, view, path_of(component, component.areas[i]));
        !path.empty())
      draw_area(canvas, path, i, tracker.progress(id).areas[i], area_due(tracker, id) == i, chore.time_s());
}

}  // namespace

void draw_component_pin(Canvas& canvas, const cleaning::Exercise& exercise, cleaning::ComponentId id,
                        const Viewpoint& view, Colour colour) {
  const std::optional<Vec2> tip = on_canvas(view, canvas.bounds(), middle_of(exercise.components[id]));
  if (!tip) return;
  const Vec2 head = *tip - Vec2(0, 30);
  canvas.fill_convex(std::array{*tip - Vec2(0, 4), head + Vec2(-10, 10), head + Vec2(10, 10)}, colour);
  draw_start(canvas, head, id.index() + 1, colour);
}

void draw_stroke_guides(Ui& ui, const Chore& chore, const Viewpoint& view) {
  const Cleaner& cleaner = chore.cleaner();
  if (cleaner.is_stepping()) return;
  const std::optional<cleaning::ComponentId> due = chore.tracker().due();
  if (cleaner.at() && cleaner.at() != due) draw_areas(ui.canvas, chore, *cleaner.at(), view);
  if (due && cleaner.can_work_on(*due))
    draw_areas(ui.canvas, chore, *due, view);
  else if (due)
    draw_component_pin(ui.canvas, chore.tracker().exercise(), *due, view, kSignal);
}

void draw_step_tip(Ui& ui, const cleaning::Exercise& exercise, cleaning::ComponentId id) {
  const std::string words = ui.text("cleaning.step_to", {{"name", exercise.label_of(id)}});
  const float width = std::min(ui.canvas.width_of(words, Type::SmallStrong) + 24, 520.f);
  const Vec2 pointer = ui.canvas.pointer();
  const Rect chip{std::max(pointer.x - width / 2, 8.f), pointer.y + 26, width, 30};
  ui.canvas.fill(chip, kSmoke, 15);
  ui.canvas.label(chip.inset(10, 0), words, {Type::SmallStrong, kPaper}, Align::Centre);
}

void mention_components(Ui& ui, const Chore& chore, const Viewpoint& view) {
  if (chore.cleaner().is_stepping()) return;
  const auto mention = [&](std::string name, Vec3 point) {
    if (const std::optional<Vec2> place = on_canvas(view, ui.canvas.bounds(), point))
      ui.focus.mention(std::move(name), Rect::around(*place, Vec2(0)));
  };
  const auto& components = chore.tracker().exercise().components;
  for (const cleaning::ComponentId id : components.ids())
    mention(fmt::format("surface.{}", id.index()), middle_of(components[id]));
  if (!chore.cleaner().at()) return;
  const cleaning::Component& component = components[*chore.cleaner().at()];
  for (std::size_t i = 0; i < component.areas.size(); ++i)
    for (std::size_t step = 0; const Vec3 point : path_of(component, component.areas[i]))
      mention(fmt::format("area.{}.{}", i, step++), point);
}

}  // namespace wardsim
