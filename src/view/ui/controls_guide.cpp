#include "view/ui/controls_guide.h"

#include <algorithm>
#include <initializer_list>

#include "view/ui/icons.h"

namespace wardsim {
namespace {

void draw_guide_column(Ui& ui, Rect column, int number, std::string_view group,
                       std::initializer_list<std::string_view> rows) {
  ui.canvas.fill(column, kMist, 14);
  column = column.inset(16, 12);
  Rect title = column.cut_top(32, 6);
  draw_badge(ui.canvas, std::to_string(number), Type::Strong, title.cut_left(30, 10).centre(), 15, kTeal);
  ui.canvas.label(title, ui.text.of("guide.title", group), {Type::Heading});
  Rect detail = column.cut_top(80, 2);
  ui.canvas.paragraph(detail, ui.text.of("guide.detail", group), {Type::Small, kMuted});
  float keys_width = 0;
  for (const std::string_view name : rows)
    keys_width = std::max(keys_width, keycaps_width(ui.canvas, ui.text.of("keys", name)));
  for (const std::string_view name : rows) {
    ui.canvas.fill(column.cut_top(1), kHairline);
    Rect row = column.cut_top(31);
    Rect keys = row.cut_left(keys_width, 8);
    keycaps(ui.canvas, keys, ui.text.of("keys", name));
    ui.canvas.label(row, ui.text.of("guide", name), {Type::Small});
  }
}

}  // namespace

void draw_controls_guide(Ui& ui, const Rect& area, Rules rules) {
  const Rect columns = Rect::around(area.centre(), {area.width, 400});
  draw_guide_column(ui, columns.column(0, 3, 16), 1, "find",
                    {"follow", "walk", "turn", "sidestep", "hurry", "map"});
  draw_guide_column(ui, columns.column(1, 3, 16), 2, "watch",
                    {"look", "tilt", "pointer", "hint", "slow-motion", "pause", "fullscreen"});
  draw_guide_column(ui, columns.column(2, 3, 16), 3, "record",
                    {"worker", "role", rules == Rules::Who ? "moments" : "door", "action", "gloves", "submit",
                     "undo", "entries"});
}

}  // namespace wardsim
