#include "view/ui/hud.h"

#include <algorithm>

#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr float kEarshotM = 7;
/// Nearer than this, speech is heard round a door frame too.
constexpr float kOverhearM = 3;
constexpr double kLastSeconds = 30;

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
  const float time_width = 12.5f * time.size();
  const std::string caption = ui.text("hud.left");
  Rect chip = area.cut_top(46, 10).cut_left(time_width + ui.canvas.width_of(caption, Type::Small) + 66);
  ui.canvas.fill(chip, kSmoke, 23);
  const Vec2 dial = chip.cut_left(46).centre();
  ui.canvas.ring(dial, 11, kMuted, 4);
  ui.canvas.ring(dial, 11, ending ? kSignal : kPaper, 4, static_cast<float>(remaining_s / duration_s));
  ui.canvas.label(chip.cut_left(time_width, 3), time, {Type::Heading, ending ? kSignal : kPaper});
  ui.canvas.label(chip, caption, {Type::Small, kHairline});
}

void draw_advice(Ui& ui, const Rect& area, const Advice& advice, bool is_news) {
  Canvas& canvas = ui.canvas;
  const float keys_width = keycaps_width(canvas, advice.keys) + (advice.keys.empty() ? 0 : 8);
  const float width =
      std::min(canvas.width_of(advice.sentence, Type::Body) + 1, area.width - keys_width - 40);
  const float height = canvas.height_of(advice.sentence, Type::Body, width);
  Rect chip =
      Rect::around({area.centre().x, area.y + height / 2 + 11}, {keys_width + width + 40, height + 22});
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
    const std::string speaker =
        is_staff(speech.role) ? session.world().agents()[speech.speaker].name : ui.text("map.patient");
    const std::string line = ui.text("hud.subtitle", {{"speaker", speaker}, {"words", speech.text}});
    const float width = std::min(ui.canvas.width_of(line, Type::Body) + 1, area.width - 28);
    const float height = ui.canvas.height_of(line, Type::Body, width);
    Rect words = Rect::around(area.cut_bottom(height + 10, 4).centre(), {width, height});
    ui.canvas.fill(words.inset(-14, -5), Colour{0x000000, 0.78f}, 6);
    ui.canvas.paragraph(words, line, {Type::Body, kPaper}, 0, Align::Centre);
  }
}

std::vector<std::string> notices_of(const ScreenText& text, const Stage& stage) {
  // The stage lists its own notices before the log's repairs.
  std::vector<std::string> notices;
  for (const Diagnostic& notice :
       std::span(stage.notices).first(stage.notices.size() - stage.log.repairs.size()))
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

std::optional<Key> draw_shortcuts(Ui& ui, const Rect& row, std::span<const Shortcut> shortcuts) {
  const auto width_of = [&](const Shortcut& shortcut) {
    return keycaps_width(ui.canvas, ui.text(shortcut.keys_id)) +
           ui.canvas.width_of(ui.text(shortcut.id), Type::Small) + 22;
  };
  float total = 0;
  for (const Shortcut& shortcut : shortcuts) total += width_of(shortcut);
  Rect bar = Rect::around(row.centre(), {total, row.height});
  ui.canvas.fill(bar, kSmoke, 10);
  std::optional<Key> used;
  for (const Shortcut& shortcut : shortcuts) {
    Rect chip = bar.cut_left(width_of(shortcut));
    const Pointing pointing = clickable(ui, shortcut.id, chip);
    if (pointing.over) ui.canvas.fill(chip, kTeal, 10);
    if (pointing.clicked || ui.pressed(shortcut.key)) used = shortcut.key;
    chip.cut_left(7);
    keycaps(ui.canvas, chip, ui.text(shortcut.keys_id));
    chip.cut_left(3);
    ui.canvas.label(chip, ui.text(shortcut.id), {Type::Small, kPaper});
  }
  return used;
}

}  // namespace wardsim
