#include "view/ui/hud.h"

#include <algorithm>

#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr float kEarshotM = 7;
/// Nearer than this, speech is heard round a door frame too.
constexpr float kOverhearM = 3;
constexpr double kLastSeconds = 30;
constexpr Vec2 kCardMargin{14, 12};

float advice_keys_width(const Canvas& canvas, const Prompt& advice) {
  return advice.keys.empty() ? 0 : keycaps_width(canvas, advice.keys) + 8;
}

float advice_words_width(const Canvas& canvas, const Rect& area, const Prompt& advice) {
  return std::min(canvas.width_of(advice.sentence, Type::Body) + 1,
                  area.width - advice_keys_width(canvas, advice) - 40);
}

float shortcut_width(const Ui& ui, const Shortcut& shortcut) {
  return keycaps_width(ui.canvas, ui.text.of("key", name_of(shortcut.action))) +
         ui.canvas.width_of(ui.text(shortcut.id), Type::Small) + 20;
}

bool draw_shortcut(Ui& ui, Rect chip, const Shortcut& shortcut) {
  const Pointing pointing = clickable(ui, shortcut.id, chip);
  if (pointing.over) ui.canvas.fill(chip, kTeal, 10);
  chip.cut_left(7);
  keycaps(ui.canvas, chip, ui.text.of("key", name_of(shortcut.action)));
  chip.cut_left(3);
  ui.canvas.label(chip, ui.text(shortcut.id), {Type::Small, kPaper});
  return pointing.clicked || ui.pressed(shortcut.action);
}

}  // namespace

void draw_crosshair(Canvas& canvas, bool on_worker) {
  const Vec2 centre = canvas.bounds().centre();
  if (on_worker) {
    canvas.ring(centre, 7, kInk.faded(0.5f), 3.5f);
    canvas.ring(centre, 7, kSignal, 1.8f);
  } else {
    canvas.disc(centre, 3.5f, kInk.faded(0.7f));
    canvas.disc(centre, 2, kPaper);
  }
}

void draw_timer(Ui& ui, Rect& area, double remaining_s, double duration_s) {
  const bool ending = remaining_s < kLastSeconds;
  const std::string time = minutes_and_seconds(std::ceil(remaining_s));
  // That of the widest digits, so that the chip keeps still.
  const float time_width = ui.canvas.width_of(std::string(time.size() - 1, '4') + ':', Type::Heading) + 2;
  const std::string caption = ui.text("hud.left");
  Rect chip = area.cut_top(46, 10).cut_left(time_width + ui.canvas.width_of(caption, Type::Small) + 66);
  ui.canvas.fill(chip, kSmoke, 23);
  const Vec2 dial = chip.cut_left(46).centre();
  ui.canvas.ring(dial, 11, kMuted, 4);
  ui.canvas.ring(dial, 11, ending ? kSignal : kPaper, 4, static_cast<float>(remaining_s / duration_s));
  ui.canvas.label(chip.cut_left(time_width, 3), time, {Type::Heading, ending ? kSignal : kPaper});
  ui.canvas.label(chip, caption, {Type::Small, kHairline});
}

float advice_height(const Ui& ui, const Rect& area, const Prompt& advice) {
  return ui.canvas.height_of(advice.sentence, Type::Body, advice_words_width(ui.canvas, area, advice)) + 22;
}

void draw_advice(Ui& ui, const Rect& area, const Prompt& advice, bool is_news) {
  Canvas& canvas = ui.canvas;
  const float keys_width = advice_keys_width(canvas, advice);
  const float width = keys_width + advice_words_width(canvas, area, advice) + 40;
  Rect chip{area.centre().x - width / 2, area.y, width, advice_height(ui, area, advice)};
  canvas.fill(chip, is_news ? kSignal : kSmoke, 23);
  chip = chip.inset(20, 11);
  Rect keys = chip.cut_left(keys_width);
  keycaps(canvas, keys, advice.keys);
  canvas.paragraph(chip, advice.sentence, {Type::Body, is_news ? kInk : kPaper});
}

void draw_subtitles(Ui& ui, Rect area, const Session& session) {
  for (const Speech& speech : session.snapshot().speech) {
    const float distance_m = glm::distance(speech.position, session.gaze().eye);
    if (distance_m > (session.in_sight(speech.position) ? kEarshotM : kOverhearM)) continue;
    const std::string speaker = is_staff(speech.role) ? session.world().agents()[speech.speaker].name
                                                      : ui.text.of("role", name_of(speech.role));
    const std::string line = ui.text("hud.subtitle", {{"speaker", speaker}, {"words", speech.text}});
    const float width = std::min(ui.canvas.width_of(line, Type::Body) + 1, area.width - 28);
    const float height = ui.canvas.height_of(line, Type::Body, width);
    Rect words = Rect::around(area.cut_bottom(height + 10, 4).centre(), {width, height});
    ui.canvas.fill(words.inset(-14, -5), Colour{0x000000, 0.78f}, 6);
    ui.canvas.paragraph(words, line, {Type::Body, kPaper}, 0, Align::Centre);
  }
}

std::vector<std::string> notices_of(const ScreenText& text, const Stage& stage) {
  std::vector<std::string> notices;
  notices.reserve(stage.notices.size() + 1);
  for (const Diagnostic& notice : stage.notices)
    notices.push_back(text("hud.notice", {{"notice", notice.message}}));
  if (!stage.log.repairs.empty()) notices.push_back(text.counted("hud.repairs", stage.log.repairs.size()));
  return notices;
}

void draw_notice(Ui& ui, Rect& area, std::string_view notice) {
  Rect card = area.cut_top(ui.canvas.height_of(notice, Type::Small, area.width - 54) + 20, 8);
  ui.canvas.fill(card, kPaleAmber, 12);
  card = card.inset(12, 10);
  draw_badge(ui.canvas, Icon::Alert, card.cut_left(20, 10).corner() + Vec2(10, 10), 10, kAmber);
  ui.canvas.paragraph(card, notice, {Type::Small});
}

void draw_status_chip(Ui& ui, Rect& area, std::string_view words) {
  const Rect chip = area.cut_top(32, 8).cut_left(ui.canvas.width_of(words, Type::SmallStrong) + 28);
  ui.canvas.fill(chip, kSmoke, 16);
  ui.canvas.label(chip, words, {Type::SmallStrong, kSignal}, Align::Centre);
}

float card_width(const Rect& column) { return column.width - 2 * kCardMargin.x; }

Rect cut_card(Canvas& canvas, Rect& column, float height) {
  const Rect card = column.cut_top(height + 2 * kCardMargin.y, 8);
  canvas.cover(card, kPaper, 14);
  canvas.outline(card, kHairline, 14);
  return card.inset(kCardMargin.x, kCardMargin.y);
}

std::optional<InputAction> draw_shortcuts(Ui& ui, Rect& area, std::span<const Shortcut> shortcuts) {
  std::optional<InputAction> used;
  while (!shortcuts.empty()) {
    // Large text, or a controller's long names, may need a second row.
    float total = shortcut_width(ui, shortcuts.back());
    std::size_t first = shortcuts.size() - 1;
    while (first > 0 && total + shortcut_width(ui, shortcuts[first - 1]) <= area.width)
      total += shortcut_width(ui, shortcuts[--first]);
    Rect bar = Rect::around(area.cut_bottom(36, 6).centre(), {total, 36});
    ui.canvas.fill(bar, kSmoke, 10);
    for (const Shortcut& shortcut : shortcuts.subspan(first))
      if (draw_shortcut(ui, bar.cut_left(shortcut_width(ui, shortcut)), shortcut)) used = shortcut.action;
    shortcuts = shortcuts.first(first);
  }
  return used;
}

}  // namespace wardsim
