#include "view/debrief/history_screen.h"

#include <algorithm>
#include <iterator>
#include <ranges>

#include <fmt/core.h>

#include "base/text.h"
#include "training/records/calendar.h"
#include "view/debrief/progress_chart.h"
#include "view/ui/fields.h"
#include "view/ui/verdict_style.h"

namespace wardsim {
namespace {

bool is_same_student(std::string_view a, std::string_view b) {
  return folded(trimmed(a)) == folded(trimmed(b));
}

std::pair<VerdictStyle, std::string_view> standing_of(const RecordHead& head) {
  if (head.state != RecordState::Finished) return {{Icon::Alert, kAmber}, name_of(head.state)};
  if (!head.attainment.passed) return {{}, "finished"};
  if (*head.attainment.passed) return {{Icon::Check, kGreen}, "passed"};
  return {{Icon::Cross, kRed}, "not_passed"};
}

/// A later release's mode is shown by its stored name.
std::string mode_in_words(const ScreenText& text, const std::string& mode) {
  return text.has("history.mode." + mode) ? text.of("history.mode", mode) : mode;
}

bool draw_session_row(Ui& ui, Rect& rows, const Rect& view, const RecordHead& head, std::size_t place) {
  Canvas& canvas = ui.canvas;
  Rect row = rows.cut_top(50, 6);
  canvas.fill(row, kPaper, 10);
  const Pointing pointing =
      focusable(ui, fmt::format("history.session.{}", place), row.inset(4), 6, place == 0);
  if (row.bottom() < view.y || row.y > view.bottom()) return pointing.clicked;
  row = row.inset(16, 9);
  const Rect pill = row.cut_right(104, 16);
  canvas.fill(pill, pointing.over ? kTeal : kPaleTeal, 9);
  canvas.label(pill.inset(6, 0), ui.text("history.open"),
               {Type::SmallStrong, pointing.over ? kPaper : kDeepTeal}, Align::Centre);
  const auto [style, line] = standing_of(head);
  canvas.label(row.cut_right(130, 8), ui.text.of("history.state", line), {Type::SmallStrong, style.colour});
  draw_badge(canvas, style.icon, row.cut_right(20, 24).centre(), 10, style.colour);
  const Attainment& attainment = head.attainment;
  canvas.label(row.cut_right(64, 12), attainment.score ? percent(*attainment.score) : "", {Type::Strong},
               Align::Right);
  canvas.label(row.cut_right(90, 12),
               head.state == RecordState::Finished
                   ? ui.text("history.length", {{"time", minutes_and_seconds(attainment.played_s)}})
                   : "",
               {Type::Small, kMuted}, Align::Right);
  canvas.label(row.cut_left(170, 12), local_text(head.began), {Type::Small, kMuted});
  canvas.label(row.cut_left(130, 12), mode_in_words(ui.text, head.facts.mode), {Type::SmallStrong});
  canvas.label(row, head.facts.scenario, {Type::Small});
  return pointing.clicked;
}

}  // namespace

HistoryScreen::HistoryScreen(std::vector<RecordHead> heads, const std::string& trainee)
    : heads_(std::move(heads)) {
  const auto find_student = [&](const std::string& name) {
    return std::ranges::find_if(students_,
                                [&](const std::string& known) { return is_same_student(known, name); });
  };
  for (const RecordHead& head : heads_ | std::views::reverse)
    if (find_student(head.facts.trainee) == students_.end()) students_.push_back(head.facts.trainee);
  const auto own = find_student(trainee);
  if (!students_.empty()) choose_student(own == students_.end() ? 0 : own - students_.begin());
}

void HistoryScreen::choose_student(std::size_t index) {
  student_ = index;
  sessions_.clear();
  std::ranges::copy_if(heads_, std::back_inserter(sessions_), [&](const RecordHead& head) {
    return is_same_student(head.facts.trainee, students_[index]);
  });
  notice_.clear();
  scroller_ = {};
}

void HistoryScreen::draw_header(Ui& ui, Rect header) {
  std::vector<std::string> names = students_;
  std::ranges::replace(names, "", ui.text("history.nameless"));
  const Rect place = header.cut_right(420);
  if (std::size_t index = student_; names.size() > 1 && choice(ui, place, "history.student", index, names))
    choose_student(index);
  if (names.size() == 1) ui.canvas.label(place, students_.front(), {Type::Heading, kMuted}, Align::Right);
  ui.canvas.label(header, ui.text("history.title"), {Type::Title});
}

std::optional<HistoryChoice> HistoryScreen::draw(Ui& ui) {
  Canvas& canvas = ui.canvas;
  canvas.fill(canvas.bounds(), kMist);
  Rect area = Rect::around(canvas.bounds().centre(), {1140, canvas.bounds().height - 44});
  draw_header(ui, area.cut_top(40, 10));
  Rect buttons = area.cut_bottom(48, 12);
  if (!notice_.empty()) {
    Rect box = area.cut_bottom(canvas.height_of(notice_, Type::Body, area.width - 36) + 24, 12);
    canvas.fill(box, kPaleAmber, 10);
    box = box.inset(18, 12);
    canvas.paragraph(box, notice_, {Type::Body});
  }
  const Rect chart = area.cut_top(214, 12);
  canvas.fill(chart, kPaper, 12);
  draw_progress_chart(ui, chart.inset(18, 12), sessions_);

  std::optional<HistoryChoice> pressed;
  if (sessions_.empty()) canvas.label(area, ui.text("history.empty"), {Type::Body, kMuted}, Align::Centre);
  scroller_.draw(ui, "history.list", area, [&](Rect& rows) {
    for (std::size_t place = 0; place < sessions_.size(); ++place)
      if (const RecordHead& head = sessions_[sessions_.size() - 1 - place];
          draw_session_row(ui, rows, area, head, place))
        pressed = {HistoryChoice::Kind::Open, head.id};
  });
  if (button(ui, buttons.cut_left(140), "history.back",
             sessions_.empty() ? Emphasis::Primary : Emphasis::Secondary) ||
      ui.pressed(Key::Escape))
    pressed = {HistoryChoice::Kind::Back};
  if (!sessions_.empty() && button(ui, buttons.cut_right(290), "history.hand_in", Emphasis::Primary))
    pressed = {HistoryChoice::Kind::HandIn};
  return pressed;
}

}  // namespace wardsim
