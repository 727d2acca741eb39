#include "view/instructor/parts.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace wardsim {

std::string log_time(double time_s) {
  const auto whole = static_cast<long>(std::abs(time_s));
  return fmt::format("{}{}:{:02}:{:02}", time_s <= -1 ? "−" : "", whole / 3600, whole / 60 % 60, whole % 60);
}

Rect step_card(Canvas& canvas, const Rect& rect) {
  canvas.fill(rect, kPaper, 14);
  canvas.outline(rect, kHairline, 14);
  return rect.inset(20, 16);
}

void draw_fact(Ui& ui, Rect& area, std::string_view id, std::string_view value) {
  Rect row = area.cut_top(30);
  ui.canvas.label(row.cut_left(140, 8), ui.text(id), {Type::Small, kMuted});
  ui.canvas.label(row, value, {Type::Body});
}

void draw_rows(Ui& ui, Scroller& scroller, std::string_view id, const Rect& view, std::size_t count,
               float height, const std::function<void(std::size_t, Rect)>& draw_row) {
  scroller.draw(ui, id, view, [&](Rect& rows) {
    const Rect all = rows.cut_top(count * height);
    // One more each way, for the focus to move to.
    const auto first = static_cast<std::size_t>(std::max((view.y - all.y) / height - 1, 0.f));
    const std::size_t end = std::min(first + static_cast<std::size_t>(view.height / height) + 4, count);
    for (std::size_t i = first; i < end; ++i) {
      const Rect row{all.x, all.y + i * height, all.width, height};
      if (i > 0) ui.canvas.fill(Rect(row).cut_top(1), kHairline);
      draw_row(i, row);
    }
  });
}

}  // namespace wardsim
