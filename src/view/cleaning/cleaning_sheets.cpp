#include "view/cleaning/cleaning_sheets.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "view/ui/briefing_screen.h"
#include "view/ui/icons.h"
#include "view/ui/name_screen.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 3> kCleaningLessons{"order", "stroke", "wet"};
constexpr std::array<std::string_view, 7> kCleaningControls{"step", "clean", "tool", "back",
                                                            "walk", "look",  "pause"};
constexpr Colour kFilmBlue{0xb5dcf0};

void draw_order_picture(Canvas& canvas, const Rect& area) {
  for (int step = 0; step < 3; ++step) {
    const Vec2 centre = area.centre() + Vec2(84, 26) * (step - 1.f);
    canvas.fill(Rect::around(centre + Vec2(0, 19), {62, 7}), kHairline, 3);
    draw_badge(canvas, std::to_string(step + 1), Type::SmallStrong, centre - Vec2(0, 2), 14, kTeal);
    if (step < 2) draw_arrow(canvas, centre + Vec2(24, 2), centre + Vec2(60, 14), kMuted, 2);
  }
}

void draw_stroke_picture(Canvas& canvas, const Rect& area) {
  const Rect top = Rect::around(area.centre(), {220, 92});
  canvas.fill(top, Colour{0xe6d2b5}, 8);
  canvas.fill(Rect(top).cut_top(34).inset(3), kFilmBlue, 8);
  for (int strip = 0; strip < 3; ++strip) {
    const Vec2 start = top.corner() + Vec2(22, 17 + 29 * strip);
    draw_arrow(canvas, start, start + Vec2(182, 0), kInk, 2.5f);
    draw_badge(canvas, std::to_string(strip + 1), Type::Tiny, start, 11, kTeal);
  }
}

void draw_wet_picture(Canvas& canvas, const Rect& area, std::string_view seconds) {
  const Vec2 clock = area.centre() + Vec2(44, 0);
  canvas.ring(clock, 36, kFilmBlue, 8);
  canvas.ring(clock, 36, kTeal, 8, 0.7f);
  canvas.label(Rect::around(clock, {60, 30}), seconds, {Type::Strong}, Align::Centre);
  draw_icon(canvas, Icon::Drop, area.centre() - Vec2(56, 0), 30, kTeal);
}

void draw_cleaning_lessons(Ui& ui, const Rect& area, const cleaning::Exercise& exercise) {
  const std::string seconds = fmt::format("{:.0f}", exercise.rules.disinfectant.contact_s);
  std::array<Rect, kCleaningLessons.size()> pictures;
  for (int i = 0; const std::string_view lesson : kCleaningLessons) {
    Rect card = area.column(i, kCleaningLessons.size(), 14);
    ui.canvas.fill(card, kMist, 14);
    card = card.inset(16, 12);
    pictures.at(i++) = card.cut_top(104, 6);
    ui.canvas.label(card.cut_top(28, 2), ui.text.of("cleaning.lesson.title", lesson),
                    {Type::Strong, kDeepTeal});
    ui.canvas.paragraph(card, ui.text.of("cleaning.lesson", lesson, {{"seconds", seconds}}), {Type::Small});
  }
  draw_order_picture(ui.canvas, pictures[0]);
  draw_stroke_picture(ui.canvas, pictures[1]);
  draw_wet_picture(ui.canvas, pictures[2], ui.text("cleaning.seconds", {{"seconds", seconds}}));
}

void draw_cleaning_controls(Ui& ui, Rect area) {
  for (const std::string_view control : kCleaningControls) {
    ui.canvas.fill(area.cut_top(1), kHairline);
    Rect row = area.cut_top(44);
    ui.canvas.label(row.cut_left(190, 8), ui.text.of("cleaning.control", control), {Type::Strong, kDeepTeal});
    Rect keys = row.cut_right(210, 8);
    keycaps(ui.canvas, keys, ui.text.of("cleaning.control.keys", control));
    ui.canvas.label(row, ui.text.of("cleaning.control.pointer", control), {Type::Body});
  }
}

}  // namespace

std::optional<CleaningChoice> draw_cleaning_briefing(Ui& ui, const cleaning::Exercise& exercise,
                                                     std::optional<bool> is_exam, bool asks_name) {
  Rect area = dialog(ui, {1080, 630});
  Rect header = area.cut_top(44, 2);
  const Rect corner = header.cut_right(is_exam ? 0 : 200);
  ui.canvas.label(header, exercise.title, {Type::Title});
  Rect lead = area.cut_top(54, 6);
  ui.canvas.paragraph(lead, exercise.description, {Type::Body, kMuted});
  Rect footer = area.cut_bottom(52, 14);
  if (asks_name) {
    const Rect fields = area.cut_bottom(40, 10);
    draw_name_fields(ui, fields.column(0, 2, 32), fields.column(1, 2, 32), false);
  }
  Rect terms = area.cut_bottom(48, 12);
  ui.canvas.paragraph(terms,
                      ui.text.of("cleaning.terms",
                                 !is_exam   ? "either"
                                 : *is_exam ? "exam"
                                            : "practice",
                                 {{"time", length_in_words(ui.text, exercise.time_limit_s)},
                                  {"mark", percent(exercise.pass_mark)}}),
                      {Type::Body});
  draw_cleaning_lessons(ui, area, exercise);

  std::optional<CleaningChoice> choice;
  if (button(ui, footer.cut_left(130, 10), "briefing.back") || ui.pressed(Key::Escape))
    choice = CleaningChoice::Back;
  if (button(ui, footer.cut_left(250), "cleaning.open", Emphasis::Quiet)) choice = CleaningChoice::OpenFile;
  if (is_exam != true && button(ui, footer.cut_right(240, 12), "cleaning.practise", Emphasis::Primary))
    choice = CleaningChoice::Practice;
  if (is_exam != false &&
      button(ui, footer.cut_right(220), "cleaning.exam", is_exam ? Emphasis::Primary : Emphasis::Secondary))
    choice = CleaningChoice::Exam;
  if (!is_exam && button(ui, corner, "cleaning.set", Emphasis::Quiet)) choice = CleaningChoice::SetForClass;
  return choice;
}

std::optional<CleaningPauseChoice> draw_cleaning_pause(Ui& ui, const Chore& chore) {
  Rect area = dialog(ui, {1020, 510});
  const Rect header = area.cut_top(44, 14);
  ui.canvas.label(header, ui.text("pause.title"), {Type::Title});
  ui.canvas.label(
      header,
      ui.text(chore.session().is_exam() ? "cleaning.paused.exam" : "cleaning.paused",
              {{"time", minutes_and_seconds(chore.tracker().exercise().time_limit_s - chore.time_s())}}),
      {Type::Body, kMuted}, Align::Right);
  Rect footer = area.cut_bottom(52);
  draw_cleaning_controls(ui, area);
  std::optional<CleaningPauseChoice> choice;
  if (button(ui, footer.cut_left(270, 12), "pause.finish")) choice = CleaningPauseChoice::Finish;
  if (button(ui, footer.cut_left(140), "menu.settings")) choice = CleaningPauseChoice::Settings;
  if (button(ui, footer.cut_right(220), "pause.resume", Emphasis::Primary) || ui.pressed(Key::Escape) ||
      ui.pressed(InputAction::Pause))
    choice = CleaningPauseChoice::Resume;
  return choice;
}

std::optional<bool> draw_finish_question(Ui& ui, const Chore& chore) {
  const bool is_exam = chore.session().is_exam();
  Rect area = dialog(ui, {640, 270});
  ui.canvas.label(area.cut_top(44, 8), ui.text(is_exam ? "pause.sure" : "cleaning.sure"), {Type::Title});
  Rect footer = area.cut_bottom(52);
  ui.canvas.paragraph(area, ui.text(is_exam ? "pause.sure.finish" : "cleaning.sure.detail"), {Type::Body});
  if (button(ui, footer.cut_left(220), "pause.sure.yes")) return true;
  if (button(ui, footer.cut_right(220), "pause.sure.no", Emphasis::Primary) || ui.pressed(Key::Escape))
    return false;
  return std::nullopt;
}

}  // namespace wardsim
