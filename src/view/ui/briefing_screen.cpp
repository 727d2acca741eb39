#include "view/ui/briefing_screen.h"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "training/curriculum.h"
#include "view/ui/icons.h"
#include "view/ui/moments_diagram.h"
#include "view/ui/name_screen.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 3> kBriefingPoints{"a", "b", "c"};

/// The lines "briefing.TOPIC.a" to ".c", each under its ".title".
void draw_briefing_points(Ui& ui, Rect area, std::string_view topic, const SessionSetup& setup) {
  const Scenario& scenario = setup.stage->scenario;
  const float height = area.height / kBriefingPoints.size();
  for (const std::string_view point : kBriefingPoints) {
    const auto line = [&](std::string_view ending) {
      return ui.text(
          fmt::format("briefing.{}.{}{}", topic, point, ending),
          {{"time", length_in_words(ui.text, setup.period.end_s - setup.period.start_s)},
           {"mark", percent(scenario.pass_mark)},
           {"least", ui.text.counted("opportunities", scenario.least_opportunities)},
           {"rules", ui.text.of("briefing.rules", kRulesNames[static_cast<std::size_t>(scenario.rules)])}});
    };
    Rect row = area.cut_top(height);
    ui.canvas.paragraph(row, line(".title"), {Type::Strong, kDeepTeal}, 2);
    ui.canvas.paragraph(row, line(""), {Type::Body});
  }
}

void draw_briefing_body(Ui& ui, Rect area, const SessionSetup& setup, bool asks_name) {
  const Scenario& scenario = setup.stage->scenario;
  const std::optional<Moment> moment = moment_taught(scenario);
  if (asks_name) {
    const Rect fields = area.cut_bottom(40, 16);
    draw_name_fields(ui, fields.column(0, 2, 32), fields.column(1, 2, 32), false);
  }
  if (scenario.teaching.mode == Mode::Safety)
    draw_hazard_table(ui, area.cut_left(600, 32));
  else if (scenario.teaching.mode != Mode::Exam)
    draw_moments_diagram(ui, area.cut_left(kDiagramSize.x, 36), scenario.rules, moment);
  draw_briefing_points(ui, area, moment ? name_of(*moment) : name_of(scenario.teaching.mode), setup);
}

}  // namespace

std::string length_in_words(const ScreenText& text, double seconds) {
  const auto whole_s = static_cast<std::size_t>(std::lround(seconds));
  return whole_s % 60 == 0 ? text.counted("length", whole_s / 60)
                           : text("length.many", {{"count", minutes_and_seconds(seconds)}});
}

void draw_hazard_table(Ui& ui, Rect area) {
  const auto heading = [&](Rect cell, Icon icon, Colour colour, std::string_view id) {
    draw_badge(ui.canvas, icon, cell.cut_left(24, 8).centre(), 12, colour);
    ui.canvas.label(cell, ui.text(id), {Type::Strong, colour});
  };
  ui.canvas.fill(area, kMist, 14);
  area = area.inset(18, 10);
  const Rect head = area.cut_top(38);
  heading(head.column(0, 2, 20), Icon::Alert, kRed, "round.flag_these");
  heading(head.column(1, 2, 20), Icon::Check, kGreen, "round.leave_these");
  const float height = area.height / kHazards.size();
  for (const Hazard hazard : kHazards) {
    Rect row = area.cut_top(height);
    ui.canvas.fill(row.cut_top(1, 6), kHairline);
    Rect unsafe = row.column(0, 2, 20);
    Rect safe = row.column(1, 2, 20);
    ui.canvas.paragraph(unsafe, ui.text.of("round.unsafe", name_of(hazard)), {Type::Small});
    ui.canvas.paragraph(safe, ui.text.of("round.safe", name_of(hazard)), {Type::Small});
  }
}

std::optional<IntroductionChoice> draw_briefing_screen(Ui& ui, const SessionSetup& setup, bool asks_name) {
  const Scenario& scenario = setup.stage->scenario;
  const Mode mode = scenario.teaching.mode;
  Rect area = dialog(ui, {mode == Mode::Exam ? 900 : 1120, asks_name && mode != Mode::Exam ? 704 : 660});
  const std::string kind = ui.text.of("menu", name_of(mode));
  ui.canvas.label(area.cut_top(44, 4),
                  mode < Mode::Practice ? scenario.title : fmt::format("{} · {}", kind, scenario.title),
                  {Type::Title});
  Rect lead = area.cut_top(62, 4);
  ui.canvas.paragraph(lead, ui.text.of("briefing.lead", name_of(mode)), {Type::Body, kMuted});
  Rect footer = area.cut_bottom(52, asks_name ? 18 : 30);
  draw_briefing_body(ui, area, setup, asks_name);

  const bool back = button(ui, footer.cut_left(140), "briefing.back") || ui.pressed(Key::Escape);
  if (button(ui, footer.cut_right(240), "briefing.begin", Emphasis::Primary))
    return IntroductionChoice::Begin;
  return back ? std::optional(IntroductionChoice::Back) : std::nullopt;
}

}  // namespace wardsim
