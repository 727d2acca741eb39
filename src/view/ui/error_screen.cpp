#include "view/ui/error_screen.h"

#include <algorithm>

#include "view/ui/icons.h"

namespace wardsim {

std::optional<ErrorChoice> draw_error_screen(Ui& ui, const Diagnostic& error, std::string_view way_on,
                                             std::string_view retry) {
  constexpr float text_width = 648;
  const std::string place =
      error.line > 0 ? ui.text("error.line", {{"file", error.file}, {"line", std::to_string(error.line)}})
                     : error.file;
  const float text_height = ui.canvas.height_of(place, Type::SmallStrong, text_width) +
                            ui.canvas.height_of(error.message, Type::Body, text_width);
  Rect area = dialog(ui, {text_width + 72, 212 + std::min(text_height, 440.f)});
  Rect title = area.cut_top(44, 18);
  draw_badge(ui.canvas, Icon::Alert, title.cut_left(40, 14).centre(), 20, kRed);
  ui.canvas.label(title, ui.text("error.title"), {Type::Title});
  Rect buttons = area.cut_bottom(52, 12);
  ui.canvas.clipped(area, [&] {
    ui.canvas.paragraph(area, place, {Type::SmallStrong, kMuted}, 6);
    ui.canvas.paragraph(area, error.message, {Type::Body});
  });
  if (!retry.empty() && button(ui, buttons.cut_right(240, 12), retry, Emphasis::Primary))
    return ErrorChoice::Retry;
  const bool dismissed =
      button(ui, buttons.cut_right(240), way_on, retry.empty() ? Emphasis::Primary : Emphasis::Secondary);
  return dismissed || ui.pressed(Key::Escape) ? std::optional(ErrorChoice::Dismiss) : std::nullopt;
}

}  // namespace wardsim
