#include "view/cleaning/cleaning_report.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/split.h"
#include "sim/cleaning/marking.h"
#include "training/records/calendar.h"
#include "view/cleaning/surface_list.h"
#include "view/debrief/score_panel.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 3> kReportTabs{"criteria", "surfaces", "record"};

/// Cuts a card that holds a title over a paragraph from the top of `rows`.
void draw_note_card(Ui& ui, Rect& rows, std::string_view title, std::string_view words, Colour colour) {
  const float title_height = title.empty() ? 0 : 26;
  Rect card = rows.cut_top(title_height + ui.canvas.height_of(words, Type::Small, rows.width - 36) + 22, 8);
  ui.canvas.fill(card, colour, 12);
  card = card.inset(18, 11);
  ui.canvas.label(card.cut_top(title_height), title, {Type::Strong, kDeepTeal});
  ui.canvas.paragraph(card, words, {Type::Small});
}

Rect cut_report_row(Canvas& canvas, Rect& rows, float height) {
  const Rect row = rows.cut_top(height, 4);
  canvas.fill(row, kPaper, 10);
  return row.inset(18, 3);
}

/// The line "group.criterion". A record holds a criterion's English title; one that is not known gives
/// `otherwise`.
std::string criterion_line(const ScreenText& text, std::string_view group, const CriterionScore& criterion,
                           const std::string& otherwise) {
  for (std::size_t i = 0; i < cleaning::kCriterionNames.size(); ++i)
    if (title_of(static_cast<cleaning::Criterion>(i)) == criterion.name)
      return text.of(group, cleaning::kCriterionNames.at(i));
  return otherwise;
}

std::string criterion_in_words(const ScreenText& text, const CriterionScore& criterion) {
  return criterion_line(text, "cleaning.criterion", criterion, criterion.name);
}

void draw_criterion(Ui& ui, Rect row, const CriterionScore& criterion) {
  ui.canvas.label(row.cut_right(56, 10), percent(criterion.score), {Type::Strong}, Align::Right);
  Rect bar = Rect::around(row.cut_right(96, 10).centre(), {96, 10});
  ui.canvas.fill(bar, kHairline, 5);
  if (criterion.score > 0)
    ui.canvas.fill(bar.cut_left(std::max(bar.width * criterion.score, 10.0)),
                   criterion.score < 1 ? kTeal : kGreen, 5);
  ui.canvas.label(row.cut_right(72, 6), ui.text("cleaning.weight", {{"share", percent(criterion.weight)}}),
                  {Type::Tiny, kMuted}, Align::Right);
  ui.canvas.label(row.cut_left(170, 8), criterion_in_words(ui.text, criterion), {Type::SmallStrong});
  ui.canvas.label(row, criterion.finding, {Type::Small, kMuted});
}

/// Each thing that was wrong with it.
std::string faults_of(const ScreenText& text, const cleaning::Tracker& tracker, cleaning::ComponentId id) {
  const cleaning::ComponentProgress& progress = tracker.progress(id);
  const auto any_area = [&](const auto& test) { return std::ranges::any_of(progress.areas, test); };
  const bool was_begun = progress.state() != cleaning::Cleanness::Untouched;
  const auto faults = std::to_array<std::pair<bool, std::string_view>>({
      {progress.was_sprayed, "sprayed"},
      {!was_begun, "missed"},
      {was_begun && !progress.is_processed, "unfinished"},
      {progress.actual_sequence == cleaning::kWrongOrder, "order"},
      {any_area([](const auto& area) { return area.actual_sequence == cleaning::kWrongOrder; }),
       "area_order"},
      {any_area([](const auto& area) { return area.deviations > 0; }), "deviated"},
      {any_area([](const auto& area) { return area.pauses > 0; }), "paused"},
      {was_begun && !tracker.has_contact(id), "dry"},
  });
  std::string words;
  for (const auto& [applies, line] : faults)
    if (applies) words += (words.empty() ? "" : " · ") + text.of("cleaning.fault", line);
  return words;
}

std::string cleaning_particulars(const RecordHead& head) {
  return fmt::format("{} · {}{}{}", head.facts.scenario, head.facts.trainee,
                     head.facts.trainee.empty() ? "" : " · ", local_text(head.began));
}

}  // namespace

CleaningReport::CleaningReport(const Record& record, const Result<cleaning::Tracker>& replay)
    : record_(&record), replay_(&replay) {
  // One that was broken off has strokes, but no text.
  const std::string whole =
      record.outcome.details.empty() && replay ? cleaning::work_record(*replay) : record.outcome.details;
  for (std::string_view rest = whole; !rest.empty();) lines_.emplace_back(take_line(rest));
  if (record.outcome.criteria.empty() && replay) tab_ = 1;
}

void CleaningReport::draw_summary(Ui& ui, Rect area) const {
  const Attainment& attainment = record_->head.attainment;
  if (record_->head.state != RecordState::Finished) {
    const std::string_view state = name_of(record_->head.state);
    draw_score_dial(ui, area, *record_, ui.text.of("feedback.title", state),
                    ui.text("cleaning.outcome.unscored"));
    return;
  }
  const std::string title =
      ui.text(attainment.passed == true ? "feedback.title.passed" : "feedback.title.below_mark");
  const double mark = record_->outcome.results.mark.score;
  const bool was_barred = attainment.passed == false && attainment.score >= mark;
  draw_score_dial(ui, area, *record_, title,
                  ui.text.of("cleaning.outcome", was_barred ? "sprayed" : "mark", {{"mark", percent(mark)}}));
  if (!*replay_) return;
  const cleaning::Tracker& tracker = **replay_;
  const auto figure = [&](std::string_view line, const std::string& value) {
    Rect row = area.cut_top(27);
    ui.canvas.label(row.cut_right(70), value, {Type::SmallStrong}, Align::Right);
    ui.canvas.label(row, ui.text.of("cleaning.figure", line), {Type::Small});
  };
  const std::vector<cleaning::ComponentId> ids = tracker.exercise().components.ids();
  for (const auto& [state, line] : {std::pair(cleaning::Cleanness::Thoroughly, "thoroughly"),
                                    std::pair(cleaning::Cleanness::Partly, "partly"),
                                    std::pair(cleaning::Cleanness::Untouched, "untouched")})
    figure(line, std::to_string(std::ranges::count(
                     ids, state, [&](cleaning::ComponentId id) { return tracker.progress(id).state(); })));
  figure("time", minutes_and_seconds(attainment.played_s));
}

void CleaningReport::draw_criteria(Ui& ui, Rect& rows) const {
  const std::vector<CriterionScore>& criteria = record_->outcome.criteria;
  const auto loss = [](const CriterionScore& criterion) { return criterion.weight * (1 - criterion.score); };
  if (const auto worst = std::ranges::max_element(criteria, {}, loss); worst != criteria.end()) {
    if (worst->score >= 1)
      draw_note_card(ui, rows, ui.text("cleaning.tip.none.title"), ui.text("cleaning.tip.none"), kPaleTeal);
    else
      draw_note_card(ui, rows, ui.text("cleaning.tip.title", {{"name", criterion_in_words(ui.text, *worst)}}),
                     criterion_line(ui.text, "cleaning.tip", *worst, ""), kPaleTeal);
  }
  for (const CriterionScore& criterion : criteria)
    draw_criterion(ui, cut_report_row(ui.canvas, rows, 44), criterion);
}

void CleaningReport::draw_surfaces(Ui& ui, Rect& rows) const {
  const cleaning::Tracker& tracker = **replay_;
  for (const cleaning::ComponentId id : tracker.exercise().components.ids()) {
    Rect row = cut_report_row(ui.canvas, rows, 36);
    const std::string faults = faults_of(ui.text, tracker, id);
    const SurfaceSign sign = sign_of(tracker, id);
    draw_badge(ui.canvas, sign.icon.value_or(Icon::Cross), row.cut_left(20, 10).centre(), 10,
               sign.icon ? sign.colour : kRed);
    ui.canvas.label(row.cut_left(230, 8), tracker.exercise().label_of(id), {Type::SmallStrong});
    ui.canvas.label(row, faults.empty() ? ui.text("cleaning.fault.none") : faults,
                    {Type::Small, faults.empty() ? kMuted : kAmber});
  }
}

void CleaningReport::draw_text_record(Ui& ui, Rect& rows, const Rect& view) const {
  constexpr float kLineHeight = 22;
  Rect sheet = rows.cut_top(kLineHeight * lines_.size() + 24);
  ui.canvas.fill(sheet, kPaper, 12);
  sheet = sheet.inset(18, 12);
  for (std::string_view line : lines_) {
    Rect row = sheet.cut_top(kLineHeight);
    if (row.bottom() < view.y || row.y > view.bottom()) continue;
    // It is laid out for type of one width, so what follows a run of spaces goes in its own column.
    for (std::size_t at = line.find_first_not_of(' '); at != std::string_view::npos;) {
      const std::size_t end = std::min(line.find("  ", at), line.size());
      Rect cell = row;
      cell.cut_left(8.5f * at);
      ui.canvas.label(cell, line.substr(at, end - at), {Type::Small});
      at = line.find_first_not_of(' ', end);
    }
  }
}

std::optional<CleaningReportChoice> CleaningReport::draw(Ui& ui, bool just_finished) {
  using Choice = CleaningReportChoice;
  const Rect bounds = ui.canvas.bounds();
  ui.canvas.fill(bounds, kMist);
  Rect area = Rect::around(bounds.centre(), {1232, bounds.height - 40});
  Rect side = area.cut_left(328, 20);
  ui.canvas.fill(side, kPaper, 20);
  side = side.inset(24, 22);
  Rect last_row = side.cut_bottom(50, 10);
  const Rect hand_in = side.cut_bottom(50, 10);
  const Rect marker = side.cut_bottom(50, 10);
  draw_summary(ui, side);
  std::optional<Choice> choice;
  if (*replay_ && button(ui, marker, "cleaning.marker", Emphasis::Primary)) choice = Choice::Marker;
  if (record_->head.state != RecordState::Running && button(ui, hand_in, "history.hand_in"))
    choice = Choice::HandIn;
  if (just_finished && button(ui, last_row.cut_right(135, 10), "feedback.again")) choice = Choice::Again;
  if (button(ui, last_row, just_finished ? "feedback.menu" : "feedback.back") || ui.pressed(Key::Escape))
    choice = Choice::Leave;

  Rect header = area.cut_top(40, 4);
  ui.canvas.label(header.cut_left(220), ui.text("feedback.heading"), {Type::Title});
  ui.canvas.label(header, cleaning_particulars(record_->head), {Type::Small, kMuted}, Align::Right);
  if (tabs(ui, area.cut_top(42, 10), "cleaning.tab", tab_, kReportTabs)) scroller_ = {};
  if (!notice_.empty()) draw_note_card(ui, area, "", notice_, kPaleAmber);
  if (!*replay_)
    draw_note_card(ui, area, "", ui.text("cleaning.no_replay", {{"cause", replay_->error().message}}),
                   kPaleAmber);
  scroller_.draw(ui, "cleaning.report", area, [&](Rect& rows) {
    if (tab_ == 0) draw_criteria(ui, rows);
    if (tab_ == 1 && *replay_) draw_surfaces(ui, rows);
    if (tab_ == 2) draw_text_record(ui, rows, area);
  });
  return choice;
}

}  // namespace wardsim
