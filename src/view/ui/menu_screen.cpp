#include "view/ui/menu_screen.h"

#include "view/ui/brand.h"

namespace wardsim {
namespace {

void draw_summary(Ui& ui, Rect card, const MenuSummary& summary) {
  ui.canvas.outline(card, kHairline, 10);
  card = card.inset(16, 10);
  const auto row = [&](std::string_view id, std::string_view value) {
    Rect line = card.cut_top(26);
    ui.canvas.label(line.cut_left(92), ui.text(id), {Type::Small, kMuted});
    ui.canvas.label(line, value, {Type::SmallStrong});
  };
  row("menu.scenario", summary.scenario);
  row("menu.log", summary.log);
  row("menu.length", ui.text("menu.minutes", {{"time", minutes_and_seconds(summary.duration_s)}}));
}

}  // namespace

std::optional<MenuChoice> draw_menu_screen(Ui& ui, const MenuSummary& summary) {
  const Rect panel = ui.canvas.bounds().cut_left(440);
  ui.canvas.cover(panel, kPaper);
  Rect area = Rect::around(panel.centre(), {344, 610});
  draw_brand(ui, area.cut_top(64, 22));
  ui.canvas.paragraph(area, ui.text("menu.tagline"), {Type::Heading}, 6);
  ui.canvas.paragraph(area, ui.text("menu.pitch"), {Type::Body, kMuted}, 26);

  std::optional<MenuChoice> choice;
  if (button(ui, area.cut_top(60, 14), "menu.start", Emphasis::Primary)) choice = MenuChoice::Start;
  draw_summary(ui, area.cut_top(98, 14), summary);
  if (button(ui, area.cut_top(50, 12), "menu.choose")) choice = MenuChoice::Choose;
  if (button(ui, area.cut_top(50, 12), "menu.how")) choice = MenuChoice::HowToPlay;
  if (button(ui, area.cut_top(50), "menu.quit", Emphasis::Quiet)) choice = MenuChoice::Quit;
  return choice;
}

}  // namespace wardsim
