#include "view/ui/pause_screen.h"

#include <utility>

#include "view/ui/briefing_screen.h"
#include "view/ui/controls_guide.h"

namespace wardsim {

std::optional<PauseChoice> PauseScreen::draw_question(Ui& ui) {
  Rect area = dialog(ui, {640, 290});
  ui.canvas.label(area.cut_top(44, 8), ui.text("pause.sure"), {Type::Title});
  Rect footer = area.cut_bottom(52);
  ui.canvas.paragraph(area,
                      ui.text(doubted_ == PauseChoice::Finish ? "pause.sure.finish" : "pause.sure.leave"),
                      {Type::Body});
  if (button(ui, footer.cut_left(220), "pause.sure.yes")) return std::exchange(doubted_, std::nullopt);
  if (button(ui, footer.cut_right(220), "pause.sure.no", Emphasis::Primary) || ui.pressed(Key::Escape))
    doubted_.reset();
  return std::nullopt;
}

std::optional<PauseChoice> PauseScreen::draw(Ui& ui, const Session& session, bool timed) {
  if (doubted_) return draw_question(ui);
  const Scenario& scenario = session.setup().stage->scenario;
  const bool is_exam = session.mode() == Mode::Exam;
  const bool is_scored = !scenario.visiting.alone;
  Rect area = dialog(ui, {1120, 600});
  const Rect header = area.cut_top(44);
  ui.canvas.label(header, ui.text("pause.title"), {Type::Title});
  if (timed)
    ui.canvas.label(header,
                    ui.text("pause.remaining", {{"time", minutes_and_seconds(session.remaining_s())}}),
                    {Type::Body, kMuted}, Align::Right);
  Rect footer = area.cut_bottom(52);
  if (session.mode() == Mode::Safety)
    draw_hazard_table(ui, area.inset(0, 22));
  else
    draw_controls_guide(ui, area, scenario.rules);

  std::optional<PauseChoice> choice;
  if (is_scored && button(ui, footer.cut_left(250, 12), "pause.finish")) choice = PauseChoice::Finish;
  if (button(ui, footer.cut_left(170, 12), "pause.leave")) choice = PauseChoice::Leave;
  if (is_exam && choice) doubted_ = std::exchange(choice, std::nullopt);
  if (button(ui, footer.cut_left(140, 12), "menu.settings")) choice = PauseChoice::Settings;
  if (is_scored && !is_exam && session.mode() != Mode::Safety && button(ui, footer.cut_left(160), "menu.how"))
    choice = PauseChoice::Introduction;
  const bool resume = button(ui, footer.cut_right(220), "pause.resume", Emphasis::Primary);
  if (resume || ui.pressed(Key::Escape) || ui.pressed(InputAction::Pause)) choice = PauseChoice::Resume;
  return choice;
}

}  // namespace wardsim
