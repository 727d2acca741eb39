#include "view/ui/menu_screen.h"

#include <fmt/core.h>

#include "view/ui/brand.h"
#include "view/ui/briefing_screen.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr int kMenuColumns = 3;
constexpr float kMenuButtonHeight = 38;

std::string status_of(const ScreenText& text, const PathProgress& progress, Mode mode) {
  const Achievement& achievement = progress[mode];
  if (mode == Mode::Lesson && achievement.finished > 0 && !progress.has_done(mode))
    return text("menu.lessons_done", {{"done", std::to_string(progress.lessons_passed())}});
  if (mode >= Mode::Practice && achievement.best)
    return text(achievement.passed ? "menu.passed" : "menu.best", {{"score", percent(*achievement.best)}});
  if (progress.has_done(mode)) return text("menu.done");
  if (progress.next() != mode) return "";
  return text(mode == Mode::Tutorial ? "menu.start_here" : "menu.next");
}

/// A line of plain words, with a button at its end.
bool draw_menu_line(Ui& ui, Rect line, std::string_view words, std::string_view id,
                    std::string_view caption) {
  const bool pressed = button(ui, line.cut_right(ui.canvas.width_of(caption, Type::Strong) + 24, 8), id,
                              caption, Emphasis::Quiet);
  ui.canvas.label(line.inset(4, 0), words, {Type::Small, kMuted});
  return pressed;
}

/// Each is as wide as its words, and they share what is left. Returns the one that was pressed.
std::optional<std::string_view> draw_fitted_buttons(Ui& ui, Rect row, std::span<const std::string_view> ids) {
  constexpr float kGap = 8;
  const auto width_of = [&](std::string_view id) { return ui.canvas.width_of(ui.text(id), Type::Strong); };
  float spare = row.width + kGap;
  for (const std::string_view id : ids) spare -= width_of(id) + kGap;
  std::optional<std::string_view> pressed;
  for (const std::string_view id : ids)
    if (button(ui, row.cut_left(width_of(id) + spare / ids.size(), kGap), id)) pressed = id;
  return pressed;
}

}  // namespace

bool draw_path_step(Ui& ui, Rect row, const PathStep& step) {
  Canvas& canvas = ui.canvas;
  const Pointing pointing = focusable(ui, step.id, row, 12, step.is_next);
  if (step.is_next)
    canvas.fill(row, pointing.over ? kDeepTeal : kTeal, 12);
  else
    canvas.fill(row, pointing.over ? kPaleTeal : kMist, 12);
  row = row.inset(14, 6);
  const Vec2 mark = row.cut_left(34, 14).centre();
  canvas.disc(mark, 17, step.done ? kGreen : kPaper);
  if (step.done)
    draw_icon(canvas, Icon::Check, mark, 9, kPaper);
  else
    canvas.label(Rect::around(mark, {34, 34}), std::to_string(step.number), {Type::Strong, kDeepTeal},
                 Align::Centre);

  Rect top = row.cut_top(row.height * 0.55f);
  const Colour status_colour = step.is_next ? kPaper : step.done ? kGreen : kMuted;
  canvas.label(top.cut_right(canvas.width_of(step.status, Type::SmallStrong), 10), step.status,
               {Type::SmallStrong, status_colour});
  canvas.label(top, step.title, {Type::Strong, step.is_next ? kPaper : kInk});
  canvas.label(row, step.detail, {Type::Small, step.is_next ? kPaper : kMuted});
  return pointing.clicked;
}

std::optional<std::string> draw_menu_screen(Ui& ui, const MenuSummary& summary,
                                            std::span<const std::string_view> others) {
  const Rect panel = ui.canvas.bounds().cut_left(620);
  ui.canvas.cover(panel, kPaper);
  Rect area = Rect::around(panel.centre(), {556, 676});
  Rect header = area.cut_top(64, 4);
  Rect tagline = header.cut_right(170).inset(0, 8);
  ui.canvas.paragraph(tagline, ui.text("menu.tagline"), {Type::Body, kMuted}, 0, Align::Right);
  draw_brand(ui, header);

  std::optional<std::string> pressed;
  const bool named = !summary.trainee.empty();
  if (draw_menu_line(ui, area.cut_top(36, 8),
                     ui.text(named ? "menu.named" : "menu.unnamed", {{"name", summary.trainee}}), "menu.name",
                     ui.text(named ? "menu.change_name" : "menu.name")))
    pressed = "menu.name";

  const int rows = static_cast<int>(others.size()) / kMenuColumns;
  Rect grid = area.cut_bottom(rows * (kMenuButtonHeight + 8) - 8, 12);
  const Rect chosen = area.cut_bottom(36);
  const float step_height = area.height / kModes.size() - 8;
  int number = 0;
  for (const Mode mode : kModes) {
    const PathStep step{
        fmt::format("menu.{}", name_of(mode)),
        ++number,
        ui.text.of("menu", name_of(mode)),
        ui.text.of("menu.detail", name_of(mode), {{"time", length_in_words(ui.text, summary.practice_s)}}),
        status_of(ui.text, summary.progress, mode),
        summary.progress.has_done(mode),
        summary.progress.next().value_or(Mode::Practice) == mode};
    if (draw_path_step(ui, area.cut_top(step_height, 8), step)) pressed = step.id;
  }
  if (draw_menu_line(ui, chosen,
                     ui.text("menu.chosen", {{"scenario", summary.scenario}, {"log", summary.log}}),
                     "menu.choose", ui.text("menu.choose")))
    pressed = "menu.choose";

  const std::size_t in_columns = static_cast<std::size_t>(rows - 1) * kMenuColumns;
  Rect row;
  for (int i = 0; const std::string_view id : others.first(in_columns)) {
    if (i % kMenuColumns == 0) row = grid.cut_top(kMenuButtonHeight, 8);
    if (button(ui, row.column(i++ % kMenuColumns, kMenuColumns, 8), id)) pressed = id;
  }
  if (const auto id = draw_fitted_buttons(ui, grid, others.subspan(in_columns))) pressed = *id;
  return pressed;
}

}  // namespace wardsim
