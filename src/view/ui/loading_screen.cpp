#include "view/ui/loading_screen.h"

#include <algorithm>

#include "view/ui/brand.h"
#include "view/ui/moments_diagram.h"

namespace wardsim {

void draw_loading_screen(Ui& ui, std::string_view stage, float done) {
  ui.canvas.fill(ui.canvas.bounds(), kPaper);
  Rect area = Rect::around(ui.canvas.bounds().centre(), {1048, 630});
  Rect header = area.cut_top(64, 12);
  ui.canvas.label(header.cut_right(640), ui.text("loading.meanwhile"), {Type::Heading, kMuted}, Align::Right);
  draw_brand(ui, header);

  Rect footer = area.cut_bottom(84, 12);
  Rect caption = footer.cut_top(28, 6);
  ui.canvas.label(caption.cut_right(80), percent(done), {Type::Strong, kTeal}, Align::Right);
  ui.canvas.label(caption, stage, {Type::Strong});
  Rect bar = footer.cut_top(10, 8);
  ui.canvas.fill(bar, kPaleTeal, 5);
  ui.canvas.fill(bar.cut_left(std::max(bar.height, bar.width * std::clamp(done, 0.f, 1.f))), kTeal, 5);
  ui.canvas.label(footer, ui.text("loading.once"), {Type::Small, kMuted});
  draw_moments(ui, area, Rules::Who);
}

}  // namespace wardsim
