#include "view/ui/brand.h"

#include "view/ui/icons.h"

namespace wardsim {

void draw_brand(Ui& ui, Rect row) {
  const Rect mark = row.cut_left(row.height, 16);
  ui.canvas.fill(mark, kTeal, 16);
  draw_icon(ui.canvas, Icon::Drop, mark.centre(), 22, kPaper);
  draw_icon(ui.canvas, Icon::Check, mark.centre() + Vec2(0, 7), 8.5f, kTeal);
  ui.canvas.label(row, ui.text("app.name"), {Type::Display});
}

}  // namespace wardsim
