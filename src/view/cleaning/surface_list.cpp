#include "view/cleaning/surface_list.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace wardsim {
namespace {

bool draw_surface_row(Ui& ui, Rect row, const cleaning::Exercise& exercise, cleaning::ComponentId id,
                      bool is_picked, const SurfaceSign& sign) {
  const Pointing pointing = clickable(ui, fmt::format("cleaning.list.{}", id.index()), row);
  if (is_picked || pointing.over) ui.canvas.fill(row, is_picked ? kPaleAmber : kPaleTeal, 7);
  row = row.inset(5, 0);
  const Vec2 badge = row.cut_left(20, 7).centre();
  if (sign.icon)
    draw_badge(ui.canvas, *sign.icon, badge, 10, sign.colour);
  else
    draw_badge(ui.canvas, std::to_string(id.index() + 1), Type::Tiny, badge, 10, sign.colour);
  ui.canvas.label(row.cut_right(ui.canvas.width_of(sign.note, Type::Tiny), 3), sign.note,
                  {Type::Tiny, kTeal});
  ui.canvas.label(row, exercise.label_of(id), {is_picked ? Type::SmallStrong : Type::Small});
  return pointing.clicked;
}

}  // namespace

SurfaceSign sign_of(const cleaning::Tracker& tracker, cleaning::ComponentId id) {
  const cleaning::ComponentProgress& progress = tracker.progress(id);
  if (progress.was_sprayed) return {Icon::Cross, kRed};
  if (progress.state() == cleaning::Cleanness::Untouched) return {};
  if (!progress.is_processed || !tracker.has_contact(id)) return {Icon::Dash, kAmber};
  if (progress.actual_sequence == cleaning::kWrongOrder) return {Icon::Alert, kAmber};
  return {Icon::Check, kGreen};
}

std::optional<cleaning::ComponentId> SurfaceList::draw(Ui& ui, const Rect& area,
                                                       const cleaning::Exercise& exercise,
                                                       std::optional<cleaning::ComponentId> picked,
                                                       const Signs& signs) {
  const bool has_moved = std::exchange(picked_, picked) != picked;
  std::optional<cleaning::ComponentId> clicked;
  scroller_.draw(ui, "cleaning.list", area, [&](Rect& rows) {
    for (const cleaning::ComponentId id : exercise.components.ids()) {
      const Rect row = rows.cut_top(27);
      if (has_moved && id == picked)
        scroller_.scroll_by(std::max(row.bottom() - area.bottom(), 0.f) + std::min(row.y - area.y, 0.f));
      if (draw_surface_row(ui, row, exercise, id, id == picked, signs(id))) clicked = id;
    }
  });
  return clicked;
}

}  // namespace wardsim
