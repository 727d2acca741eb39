#include "view/debrief/debrief_screen.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "training/records/calendar.h"
#include "view/debrief/finding_card.h"
#include "view/debrief/review_charts.h"
#include "view/debrief/score_panel.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

constexpr Vec2 kCardMargin{18, 12};

/// Cuts a card that holds `height` from the top of `rows`, and returns its inside.
Rect cut_card(Canvas& canvas, Rect& rows, float height, Colour colour = kPaper) {
  const Rect card = rows.cut_top(height + 2 * kCardMargin.y, 10);
  canvas.fill(card, colour, 12);
  return card.inset(kCardMargin.x, kCardMargin.y);
}

std::pair<std::string, std::string> advice_in_words(const ScreenText& text, const Advice& advice) {
  switch (advice.topic) {
    case Advice::Topic::Finding:
      return {text("advice.finding"), text("advice.finding.detail")};
    case Advice::Topic::Entries:
      return {text("advice.entries"), text.counted("advice.entries.detail", advice.count)};
    case Advice::Topic::Nothing:
      return {text("advice.nothing"), text("advice.nothing.detail")};
    case Advice::Topic::Moment:
      break;
  }
  const std::string_view moment = name_of(advice.moment);
  const std::string_view slip = kObserverSlipNames[static_cast<std::size_t>(advice.slip)];
  return {text("advice.moment", {{"moment", text.of("moment.short", moment)}}),
          fmt::format("{} {}", text.counted(fmt::format("advice.{}", slip), advice.count),
                      text.of("advice.tip", advice.slip == ObserverSlip::WrongAction ? "action" : moment))};
}

std::string particulars_of(const RecordHead& head) {
  std::string line = local_text(head.began);
  for (const std::string& part : {head.facts.scenario, head.facts.trainee})
    if (!part.empty()) line = fmt::format("{} · {}", part, line);
  return line;
}

}  // namespace

DebriefScreen::DebriefScreen(const Debrief& debrief)
    : debrief_(&debrief),
      timeline_(debrief.findings, debrief.record.head.facts.start_s,
                debrief.record.head.attainment.played_s) {
  const Results& results = debrief.record.outcome.results;
  reviews_ = review_moments(results.score.grades, results.truth, results.observations);
  advice_ = advise(results.score, reviews_, results.pass);
}

std::optional<DebriefChoice> DebriefScreen::draw(Ui& ui, const DebriefButtons& buttons) {
  const Record& record = debrief_->record;
  const Rect bounds = ui.canvas.bounds();
  ui.canvas.fill(bounds, kMist);
  Rect area = Rect::around(bounds.centre(), {1232, bounds.height - 40});
  draw_side(ui, area.cut_left(328, 20), buttons);
  Rect header = area.cut_top(40, 8);
  ui.canvas.label(header.cut_left(220), ui.text("feedback.heading"), {Type::Title});
  ui.canvas.label(header, particulars_of(record.head), {Type::Small, kMuted}, Align::Right);
  scroller_.draw(ui, "feedback.list", area, [&](Rect& rows) {
    if (record.head.state == RecordState::Finished && record.outcome.safety.finds.empty()) {
      draw_advice(ui, rows, buttons.practise);
      draw_charts(ui, rows);
      if (!debrief_->findings.empty()) draw_timeline(ui, rows);
    }
    draw_findings(ui, rows, area);
  });
  return std::exchange(choice_, std::nullopt);
}

void DebriefScreen::draw_side(Ui& ui, Rect side, const DebriefButtons& buttons) {
  using Kind = DebriefChoice::Kind;
  ui.canvas.fill(side, kPaper, 20);
  side = side.inset(24, 22);
  Rect row = side.cut_bottom(50, 8);
  const Rect survey = side.cut_bottom(40, 4);
  draw_score_panel(ui, side, debrief_->record);
  const bool goes_on = !buttons.onward.empty();
  if (button(ui, goes_on ? row.cut_left(100, 12) : row, buttons.leave,
             goes_on ? Emphasis::Secondary : Emphasis::Primary))
    choice_ = {Kind::Leave};
  if (goes_on && button(ui, row, buttons.onward, Emphasis::Primary)) choice_ = {Kind::Onward};
  const Record& record = debrief_->record;
  if (record.head.state == RecordState::Finished && !record.head.imported &&
      button(ui, survey, "feedback.survey",
             ui.text(record.survey ? "feedback.survey.change" : "feedback.survey"), Emphasis::Quiet))
    choice_ = {Kind::Survey};
}

void DebriefScreen::draw_advice(Ui& ui, Rect& rows, const std::string& button_line) {
  const float button_width = button_line.empty() ? 0 : 200;
  const auto [title, detail] = advice_in_words(ui.text, advice_);
  const float width = rows.width - 2 * kCardMargin.x - button_width - 16;
  Rect card = cut_card(ui.canvas, rows, 28 + ui.canvas.height_of(detail, Type::Small, width));
  const Rect place = Rect::around(card.cut_right(button_width, 16).centre(), {button_width, 44});
  ui.canvas.label(card.cut_top(28), title, {Type::Strong, kDeepTeal});
  ui.canvas.paragraph(card, detail, {Type::Small});
  if (!button_line.empty() && button(ui, place, "advice.go", ui.text(button_line)))
    choice_ = {DebriefChoice::Kind::Practise};
}

void DebriefScreen::draw_charts(Ui& ui, Rect& rows) const {
  Rect right = rows.cut_top(kReviewChartHeight + 2 * kCardMargin.y, 10);
  Rect left = right.cut_left(0.57f * right.width, 10);
  draw_moment_chart(ui, cut_card(ui.canvas, left, kReviewChartHeight), reviews_,
                    debrief_->record.head.facts.rules);
  draw_agreement_chart(ui, cut_card(ui.canvas, right, kReviewChartHeight),
                       debrief_->record.outcome.results.score);
}

void DebriefScreen::draw_timeline(Ui& ui, Rect& rows) {
  Rect card = cut_card(ui.canvas, rows, 42 + timeline_.height(rows.width - 2 * kCardMargin.x));
  Rect head = card.cut_top(kFieldHeight, 4);
  const std::size_t crossings = debrief_->germ_findings.size();
  const std::string germs = crossings == 0 ? ui.text("germs.view") : ui.text.counted("germs.open", crossings);
  if (debrief_->recording &&
      button(ui, head.cut_right(ui.canvas.width_of(germs, Type::Strong) + 32, 12), "germs.open", germs))
    choice_ = {DebriefChoice::Kind::Germs};
  const std::string title = ui.text("timeline.title");
  ui.canvas.label(head.cut_left(ui.canvas.width_of(title, Type::Strong), 14), title, {Type::Strong});
  if (debrief_->recording) ui.canvas.label(head, ui.text("timeline.hint"), {Type::Small, kMuted});
  if (const std::optional<std::size_t> finding = timeline_.draw(ui, card))
    choice_ = {DebriefChoice::Kind::Replay, *finding};
}

void DebriefScreen::draw_findings(Ui& ui, Rect& rows, const Rect& view) {
  const std::vector<Finding>& findings = debrief_->findings;
  if (!debrief_->recording && debrief_->record.head.state == RecordState::Finished) {
    const std::string note = ui.text("replay.none", {{"cause", debrief_->recording.error().message}});
    Rect card = cut_card(ui.canvas, rows,
                         ui.canvas.height_of(note, Type::Small, rows.width - 2 * kCardMargin.x), kPaleAmber);
    ui.canvas.paragraph(card, note, {Type::Small});
  }
  const auto counted = static_cast<std::size_t>(std::ranges::count(findings, true, &Finding::counts));
  for (std::size_t i = 0; i < counted; ++i) draw_finding(ui, rows, view, i);
  if (counted == findings.size()) return;
  toggle(ui, rows.cut_top(kFieldHeight + 6, 10).inset(6, 3), "feedback.unseen", shows_unseen_,
         ui.text.counted("feedback.unseen", findings.size() - counted));
  for (std::size_t i = counted; shows_unseen_ && i < findings.size(); ++i) draw_finding(ui, rows, view, i);
}

void DebriefScreen::draw_finding(Ui& ui, Rect& rows, const Rect& view, std::size_t index) {
  constexpr float kIndent = 38;
  const Finding& finding = debrief_->findings[index];
  const float height = 30 + account_height(ui.canvas, finding, rows.width - 2 * kCardMargin.x - kIndent);
  const Rect whole{rows.x, rows.y, rows.width, height + 2 * kCardMargin.y};
  Rect card = cut_card(ui.canvas, rows, height);
  const Pointing pointing = focusable(ui, fmt::format("finding.{}", index), whole.inset(4), 8, false);
  if (pointing.clicked) choice_ = {DebriefChoice::Kind::Replay, index};
  if (whole.bottom() < view.y || whole.y > view.bottom()) return;

  Rect head = card.cut_top(32, 4);
  if (debrief_->recording) {
    const Rect pill = head.cut_right(104, 14);
    ui.canvas.fill(pill, pointing.over ? kTeal : kPaleTeal, 9);
    ui.canvas.label(pill.inset(6, 0),
                    finding.cue.thing ? ui.text("feedback.show") : ui.text("feedback.replay"),
                    {Type::SmallStrong, pointing.over ? kPaper : kDeepTeal}, Align::Centre);
  }
  draw_verdict(ui.canvas, head, finding);
  ui.canvas.label(head, finding.heading, {Type::Small, kMuted}, Align::Right);
  card.cut_left(kIndent);
  draw_account(ui, card, finding);
}

}  // namespace wardsim
