#include "view/cleaning/chore_screen.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "view/cleaning/coaching.h"
#include "view/cleaning/stroke_guides.h"
#include "view/ui/hud.h"

namespace wardsim {
namespace {

constexpr float kToolRowHeight = 44;
constexpr float kPanelButtonHeight = 44;

/// A button that the keys which clean must never press, so it takes no focus.
bool pointer_button(Ui& ui, Rect rect, std::string_view id, bool is_filled,
                    std::optional<InputAction> key = {}) {
  const Pointing pointing = clickable(ui, id, rect);
  ui.canvas.fill(rect, is_filled ? kTeal : pointing.over ? kHairline : kPaleTeal, 10);
  rect = rect.inset(10, 0);
  if (key) keycaps(ui.canvas, rect, ui.text.of("key", name_of(*key)));
  ui.canvas.label(rect, ui.text(id), {Type::Strong, is_filled ? kPaper : kDeepTeal}, Align::Centre);
  return pointing.clicked || (key && ui.pressed(*key));
}

void draw_tools(Ui& ui, const Rect& row, Chore& chore) {
  using cleaning::Tool;
  if (pointer_button(ui, row.column(0, 2, 8), "cleaning.spray", chore.tool() == Tool::Spray,
                     InputAction::Moment1))
    chore.take(Tool::Spray);
  if (pointer_button(ui, row.column(1, 2, 8), "cleaning.wipe", chore.tool() == Tool::Wipe,
                     InputAction::Moment2))
    chore.take(Tool::Wipe);
}

void draw_gauge(Ui& ui, Rect row, std::string_view name, float share) {
  ui.canvas.label(row.cut_left(128, 4), name, {Type::Small});
  Rect bar = Rect::around(row.centre(), {row.width, 8});
  ui.canvas.fill(bar, kHairline, 4);
  if (share > 0)
    ui.canvas.fill(bar.cut_left(std::max(bar.width * share, 8.f)), share > 0.9f ? kGreen : kTeal, 4);
}

/// Why it is cleaned, and how far the cleaning has come.
void draw_surface_card(Ui& ui, Rect card, const cleaning::Tracker& tracker, cleaning::ComponentId id) {
  const cleaning::Component& component = tracker.exercise().components[id];
  const float contact_s = tracker.exercise().rules.disinfectant.contact_s;
  ui.canvas.fill(card, kMist, 10);
  card = card.inset(10, 8);
  Rect head = card.cut_top(24, 2);
  if (component.electronic) {
    const std::string words = ui.text("cleaning.wipe_only");
    ui.canvas.label(head.cut_right(ui.canvas.width_of(words, Type::Tiny), 4), words, {Type::Tiny, kAmber});
  }
  ui.canvas.label(head, component.name, {Type::Strong, kDeepTeal});
  draw_gauge(ui, card.cut_bottom(21),
             ui.text("cleaning.stays_wet", {{"seconds", fmt::format("{:.0f}", contact_s)}}),
             tracker.film(id).contact_share(contact_s));
  draw_gauge(ui, card.cut_bottom(21, 2), ui.text("cleaning.covered"), tracker.film(id).coverage());
  ui.canvas.paragraph(card, component.hint, {Type::Small, kMuted});
}

}  // namespace

bool ChoreScreen::draw_panel(Ui& ui, Chore& chore) {
  const cleaning::Tracker& tracker = chore.tracker();
  const bool is_exam = chore.session().is_exam();
  panel_ = ui.canvas.bounds().inset(14).cut_right(kCleaningPanelWidth);
  panel_.height = is_exam ? kToolRowHeight + kPanelButtonHeight + 32 : std::min(panel_.height, 760.f);
  ui.canvas.cover(panel_, kPaper, 16);
  Rect inside = panel_.inset(12);
  draw_tools(ui, inside.cut_top(kToolRowHeight, 8), chore);
  const Rect footer = inside.cut_bottom(kPanelButtonHeight, 8);
  if (is_exam) return pointer_button(ui, footer, "cleaning.finish", false);

  const std::optional<cleaning::ComponentId> due = tracker.due();
  const std::optional<cleaning::ComponentId> at = chore.cleaner().at();
  const Rect card = inside.cut_bottom(152, 8);
  if (at || due)
    draw_surface_card(ui, card, tracker, due && (!at || chore.cleaner().can_work_on(*due)) ? *due : *at);
  const auto signs = [&](cleaning::ComponentId id) {
    SurfaceSign sign = sign_of(tracker, id);
    if (tracker.film(id).wet_until_s() > chore.time_s()) sign.note = ui.text("cleaning.wet");
    return sign;
  };
  if (const auto clicked = list_.draw(ui, inside, tracker.exercise(), due, signs))
    chore.cleaner().step_up_to(*clicked);
  return pointer_button(ui, footer, "cleaning.finish", !due);
}

bool ChoreScreen::draw_keys(Ui& ui, Rect area, Chore& chore) {
  const bool is_exam = chore.session().is_exam();
  const std::optional<cleaning::ComponentId> due = chore.tracker().due();
  std::vector<Shortcut> shortcuts;
  if (!is_exam && due) shortcuts.push_back({InputAction::Follow, "cleaning.key.next"});
  shortcuts.push_back({InputAction::Map, "cleaning.key.back"});
  if (!is_exam)
    shortcuts.push_back({InputAction::Hint, shows_guides_ ? "cleaning.key.hide" : "cleaning.key.show"});
  shortcuts.push_back({InputAction::Pause, "cleaning.key.pause"});
  const std::size_t others = ui.focus.controls().size();
  const std::optional<InputAction> used = draw_shortcuts(ui, area, shortcuts);
  Polygon corners;
  for (const Control& chip : std::span(ui.focus.controls()).subspan(others))
    corners.insert(corners.end(), {chip.rect.corner(), chip.rect.corner() + chip.rect.size()});
  const Bounds bar = bounds_of(corners);
  keys_ = Rect::around((bar.low + bar.high) / 2.f, bar.high - bar.low);

  if (used == InputAction::Follow) chore.cleaner().step_up_to(*due);
  if (used == InputAction::Map) chore.cleaner().step_back();
  if (used == InputAction::Hint) shows_guides_ = !shows_guides_;
  return used == InputAction::Pause;
}

std::optional<ChoreRequest> ChoreScreen::draw(Ui& ui, Chore& chore, const Viewpoint& view,
                                              std::string_view warning) {
  const cleaning::Exercise& exercise = chore.tracker().exercise();
  const bool is_exam = chore.session().is_exam();
  mention_components(ui, chore, view);
  if (!is_exam && shows_guides_) draw_stroke_guides(ui, chore, view);
  const bool finishes = draw_panel(ui, chore);

  Rect area = ui.canvas.bounds().inset(14);
  area.cut_right(kCleaningPanelWidth, 14);
  const bool pauses = draw_keys(ui, area, chore);
  if (is_exam) {
    draw_timer(ui, area, std::max(exercise.time_limit_s - chore.time_s(), 0.0), exercise.time_limit_s);
  } else if (shows_guides_) {
    const std::optional<Prompt> news = cleaning_news(ui.text, chore);
    const Prompt advice = news ? *news : cleaning_advice(ui.text, chore);
    draw_advice(ui, area.cut_top(advice_height(ui, area, advice), 10), advice, news.has_value());
  }
  if (Rect column = area.cut_left(340); !warning.empty()) draw_notice(ui, column, warning);
  const bool is_idle =
      !chore.gesture().uses_tool() && !chore.gesture().turns_head() && !chore.cleaner().is_stepping();
  if (is_idle && chore.target() && chore.target()->step_to)
    draw_step_tip(ui, exercise, *chore.target()->step_to);

  if (finishes) return ChoreRequest::Finish;
  return pauses ? std::optional(ChoreRequest::Pause) : std::nullopt;
}

}  // namespace wardsim
