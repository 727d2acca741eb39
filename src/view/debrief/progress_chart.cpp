#include "view/debrief/progress_chart.h"

#include <algorithm>
#include <vector>

#include "model/scenario/teaching.h"
#include "training/records/calendar.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostPlotted = 20;

bool is_exam(const RecordHead& head) {
  return head.facts.mode == name_of(Mode::Exam) || head.facts.mode == kCleaningExamMode;
}

/// A lesson is a single scene, and a safety round is another skill: their scores are no measure of progress.
/// Cleaning is another skill too, so the chart is of whichever of it and observing was done last.
std::vector<const RecordHead*> plotted_of(std::span<const RecordHead> sessions) {
  std::vector<const RecordHead*> plotted;
  for (const RecordHead& head : sessions)
    if (head.attainment.score &&
        (is_exam(head) || is_cleaning(head) || head.facts.mode == name_of(Mode::Practice)))
      plotted.push_back(&head);
  const bool of_cleaning = !plotted.empty() && is_cleaning(*plotted.back());
  std::erase_if(plotted, [&](const RecordHead* head) { return is_cleaning(*head) != of_cleaning; });
  if (plotted.size() > kMostPlotted) plotted.erase(plotted.begin(), plotted.end() - kMostPlotted);
  return plotted;
}

void draw_session_point(Canvas& canvas, Vec2 centre, bool exam) {
  if (exam)
    canvas.fill(Rect::around(centre, Vec2(14)), kInk, 1);
  else
    canvas.disc(centre, 6, kTeal);
}

void draw_progress_key(Ui& ui, Rect& head) {
  for (const Mode mode : {Mode::Exam, Mode::Practice}) {
    const std::string name = ui.text.of("history.mode", name_of(mode));
    ui.canvas.label(head.cut_right(ui.canvas.width_of(name, Type::Small), 6), name, {Type::Small, kMuted});
    draw_session_point(ui.canvas, head.cut_right(14, 20).centre(), mode == Mode::Exam);
  }
}

}  // namespace

void draw_progress_chart(Ui& ui, Rect area, std::span<const RecordHead> sessions) {
  Canvas& canvas = ui.canvas;
  const std::vector<const RecordHead*> plotted = plotted_of(sessions);
  Rect head = area.cut_top(28, 22);
  if (!plotted.empty()) draw_progress_key(ui, head);
  canvas.label(head,
               ui.text(!plotted.empty() && is_cleaning(*plotted.back()) ? "history.progress.cleaning"
                                                                        : "history.progress"),
               {Type::Strong});
  if (plotted.empty()) {
    canvas.label(area, ui.text("history.progress.none"), {Type::Body, kMuted}, Align::Centre);
    return;
  }

  const Rect scale = area.cut_left(50, 10);
  const Rect dates = area.cut_bottom(18, 10);
  const auto level = [&](double share) { return area.bottom() - area.height * static_cast<float>(share); };
  for (const double share : {0.0, 0.5, 1.0}) {
    canvas.fill({area.x, level(share), area.width, 1}, kHairline);
    canvas.label({scale.x, level(share) - 9, scale.width, 18}, percent(share), {Type::Tiny, kMuted},
                 Align::Right);
  }
  std::vector<Vec2> points;
  points.reserve(plotted.size());
  for (const RecordHead* session : plotted)
    points.emplace_back(area.x + area.width * (points.size() + 0.5f) / plotted.size(),
                        level(std::clamp(*session->attainment.score, 0.0, 1.0)));
  canvas.stroke(points, kTeal, 2);
  std::string last_day;
  float free_from = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    draw_session_point(canvas, points[i], is_exam(*plotted[i]));
    canvas.label(Rect::around(points[i] - Vec2(0, 18), {52, 18}), percent(*plotted[i]->attainment.score),
                 {Type::Tiny}, Align::Centre);
    const std::string day = local_text(plotted[i]->began).substr(0, std::string_view("2025-03-01").size());
    const Rect place = Rect::around({points[i].x, dates.centre().y}, {100, dates.height});
    if (day == last_day || place.x < free_from) continue;
    canvas.label(place, day, {Type::Tiny, kMuted}, Align::Centre);
    last_day = day;
    free_from = place.right();
  }
}

}  // namespace wardsim
