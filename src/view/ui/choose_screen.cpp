#include "view/ui/choose_screen.h"

#include <algorithm>
#include <utility>

#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr int kLogColumns = 4;

/// Selects the offer if it is pressed. Returns the space for its words.
Rect draw_offer(Ui& ui, Rect tile, const Offer& offer, std::filesystem::path& selected) {
  const Pointing pointing = focusable(ui, offer.path.string(), tile, 10, false);
  if (pointing.clicked) selected = offer.path;
  const bool chosen = selected == offer.path;
  if (chosen || pointing.over) ui.canvas.fill(tile, chosen ? kPaleTeal : kMist, 10);
  ui.canvas.outline(tile, chosen ? kTeal : kHairline, 10, chosen ? 2 : 1);
  const Vec2 mark = tile.cut_left(36).corner() + Vec2(20, 23);
  if (chosen)
    draw_badge(ui.canvas, Icon::Check, mark, 9, kTeal);
  else
    ui.canvas.ring(mark, 8, kMuted, 1.2f);
  tile.cut_right(4);
  return tile;
}

}  // namespace

ChooseScreen::ChooseScreen(std::vector<Offer> scenarios, std::vector<Offer> logs, Selection selection)
    : scenarios_(std::move(scenarios)),
      logs_(std::move(logs)),
      first_(selection),
      selection_(std::move(selection)) {}

void ChooseScreen::draw_scenarios(Ui& ui, const Rect& area) {
  scenario_list_.draw(ui, "choose.scenarios", area, [&](Rect& rows) {
    for (const Offer& offer : scenarios_) {
      const float height = 62 + ui.canvas.height_of(offer.detail, Type::Small, rows.width - 58);
      const Rect tile = rows.cut_top(height).inset(5);
      Rect words = draw_offer(ui, tile, offer, selection_.scenario);
      words.cut_top(10);
      words.cut_right(8);
      ui.canvas.label(words.cut_top(26, 2), offer.title, {Type::Strong});
      ui.canvas.paragraph(words, offer.detail, {Type::Small, kMuted});
    }
  });
}

void ChooseScreen::draw_logs(Ui& ui, const Rect& area) {
  log_list_.draw(ui, "choose.logs", area, [&](Rect& rows) {
    Rect row;
    int column = 0;
    for (const Offer& offer : logs_) {
      // A user's own file may have a long name, and then it gets a row to itself.
      const bool wide = ui.canvas.width_of(offer.title, Type::SmallStrong) > rows.width / kLogColumns - 50;
      if (column == 0 || wide) row = rows.cut_top(56);
      const Rect tile = (wide ? row : row.column(column, kLogColumns, 0)).inset(5);
      ui.canvas.label(draw_offer(ui, tile, offer, selection_.log), offer.title, {Type::SmallStrong});
      column = wide ? 0 : (column + 1) % kLogColumns;
    }
  });
}

bool ChooseScreen::draw(Ui& ui) {
  Rect area = dialog(ui, {1120, 660});
  ui.canvas.label(area.cut_top(44, 14), ui.text("choose.title"), {Type::Title});
  Rect footer = area.cut_bottom(52, 16);

  Rect scenarios = area.cut_left(410, 36);
  ui.canvas.paragraph(scenarios, ui.text("choose.scenario"), {Type::Heading});
  ui.canvas.paragraph(scenarios, ui.text("choose.scenario.detail"), {Type::Small, kMuted}, 8);
  draw_scenarios(ui, scenarios.inset(-5, 0));

  ui.canvas.paragraph(area, ui.text("choose.log"), {Type::Heading});
  ui.canvas.paragraph(area, ui.text("choose.log.detail"), {Type::Small, kMuted}, 8);
  Rect drop = area.cut_bottom(60, 8);
  draw_logs(ui, area.inset(-5, 0));
  ui.canvas.fill(drop, kMist, 10);
  draw_badge(ui.canvas, Icon::Plus, drop.cut_left(56).centre(), 14, kTeal);
  ui.canvas.label(drop, ui.text("choose.drop"), {Type::Small});

  const bool back = button(ui, footer.cut_left(140), "choose.back") || ui.pressed(Key::Escape);
  if (back) selection_ = first_;
  return button(ui, footer.cut_right(240), "choose.done", Emphasis::Primary) || back;
}

}  // namespace wardsim
