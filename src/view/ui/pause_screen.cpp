#include "view/ui/pause_screen.h"

#include "view/ui/controls_guide.h"

namespace wardsim {

std::optional<PauseChoice> draw_pause_screen(Ui& ui, Rules rules, double remaining_s) {
  Rect area = dialog(ui, {1120, 600});
  const Rect header = area.cut_top(44);
  ui.canvas.label(header, ui.text("pause.title"), {Type::Title});
  ui.canvas.label(header, ui.text("pause.remaining", {{"time", minutes_and_seconds(remaining_s)}}),
                  {Type::Body, kMuted}, Align::Right);
  Rect footer = area.cut_bottom(52);
  draw_controls_guide(ui, area, rules);
  const bool finish = button(ui, footer.cut_left(260, 14), "pause.finish");
  const bool introduction = button(ui, footer.cut_left(180), "menu.how");
  const bool resume = button(ui, footer.cut_right(240), "pause.resume", Emphasis::Primary);
  if (introduction) return PauseChoice::Introduction;
  if (finish) return PauseChoice::Finish;
  if (resume || ui.pressed(Key::Escape) || ui.pressed(Key::P)) return PauseChoice::Resume;
  return std::nullopt;
}

}  // namespace wardsim
