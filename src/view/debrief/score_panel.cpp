#include "view/debrief/score_panel.h"

#include <algorithm>
#include <array>

#include "view/ui/explanation.h"
#include "view/ui/verdict_style.h"

namespace wardsim {
namespace {

/// By PassResult.
constexpr std::array<std::string_view, 3> kPassLines{"passed", "below_mark", "too_few"};

std::string_view outcome_line(const Record& record) {
  if (record.head.state != RecordState::Finished) return name_of(record.head.state);
  const std::optional<bool> passed = record.head.attainment.passed;
  if (!passed) return "unmarked";
  if (record.outcome.safety.finds.empty())
    return kPassLines[static_cast<std::size_t>(record.outcome.results.pass)];
  return *passed ? "safe" : "unsafe";
}

/// A near miss is not rounded up to the pass mark.
std::string percent_against(double score, double mark) {
  return percent(score < mark && percent(score) == percent(mark) ? std::max(mark - 0.01, 0.0) : score);
}

void draw_figure(Canvas& canvas, Rect row, std::string_view name, std::string_view value) {
  canvas.label(row.cut_right(canvas.width_of(value, Type::SmallStrong), 8), value, {Type::SmallStrong});
  canvas.label(row, name, {Type::Small});
}

void draw_count(Canvas& canvas, Rect& area, VerdictStyle style, std::string_view name, std::ptrdiff_t count) {
  Rect row = area.cut_top(27);
  draw_badge(canvas, style.icon, row.cut_left(20, 10).centre(), 10, style.colour);
  draw_figure(canvas, row, name, std::to_string(count));
}

void draw_verdict_counts(Ui& ui, Rect& area, const Score& score) {
  for (const Verdict verdict : kVerdicts)
    draw_count(ui.canvas, area, style_of(verdict), ui.text.of("verdict", name_of(verdict)),
               std::ranges::count(score.grades, verdict, &Grade::verdict));
  if (score.roles.total + score.gloves.total > 0) ui.canvas.fill(area.cut_top(13).inset(0, 6), kHairline);
  const auto tally = [&](const std::string& name, const Tally& counted) {
    if (counted.total > 0) draw_figure(ui.canvas, area.cut_top(25), name, so_many_of(ui.text, counted));
  };
  tally(ui.text("feedback.roles"), score.roles);
  tally(ui.text("feedback.gloves"), score.gloves);
}

}  // namespace

void draw_score_dial(Ui& ui, Rect& area, const Record& record, std::string_view title,
                     std::string_view detail) {
  const auto& [score, passed, played_s] = record.head.attainment;
  const Colour colour = passed == true ? kGreen : kTeal;
  const Vec2 centre = area.cut_top(140, 8).centre();
  ui.canvas.ring(centre, 64, kPaleTeal, 12);
  ui.canvas.ring(centre, 64, colour, 12, static_cast<float>(score.value_or(0)));
  ui.canvas.label(
      Rect::around(centre - Vec2(0, 9), {110, 40}),
      score ? percent_against(*score, record.outcome.results.mark.score) : ui.text("feedback.undefined"),
      {Type::Title}, Align::Centre);
  ui.canvas.label(Rect::around(centre + Vec2(0, 20), {90, 20}), ui.text("feedback.score"),
                  {Type::Small, kMuted}, Align::Centre);
  ui.canvas.label(area.cut_top(32, 2), title, {Type::Heading, colour}, Align::Centre);
  ui.canvas.paragraph(area, detail, {Type::Small, kMuted}, 10, Align::Centre);
}

void draw_score_panel(Ui& ui, Rect area, const Record& record) {
  const std::string_view line = outcome_line(record);
  const PassMark& mark = record.outcome.results.mark;
  draw_score_dial(ui, area, record, ui.text.of("feedback.title", line),
                  ui.text.of("feedback.detail", line,
                             {{"mark", percent(mark.score)},
                              {"least", ui.text.counted("opportunities", mark.least_opportunities)}}));
  if (record.head.state != RecordState::Finished) return;
  const SafetyResult& safety = record.outcome.safety;
  if (safety.finds.empty()) {
    draw_verdict_counts(ui, area, record.outcome.results.score);
    return;
  }
  for (const FindVerdict verdict : {FindVerdict::Found, FindVerdict::Missed, FindVerdict::FalseFlag})
    draw_count(ui.canvas, area, style_of(verdict), ui.text.of("find", name_of(verdict)),
               safety.count(verdict));
}

}  // namespace wardsim
