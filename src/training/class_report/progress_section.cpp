#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/page/document.h"
#include "training/class_report/figures.h"
#include "training/class_report/sections.h"

namespace wardsim {
namespace {

constexpr int kProgressWidthPx = 880;
constexpr int kProgressHeightPx = 270;

/// In the order played. The tutorial and the lessons give the answers, and a safety round tries another
/// skill.
RecordList scored_sessions(const Student& student) {
  RecordList scored = student.sessions;
  std::erase_if(scored, [](const Record* record) {
    return is_guided(*record) || !is_observing(record) || !record->head.attainment.score;
  });
  return scored;
}

std::vector<double> scores_of(const Student& student) {
  std::vector<double> scores;
  for (const Record* record : scored_sessions(student)) scores.push_back(*record->head.attainment.score);
  return scores;
}

/// How many different scenarios of the mode were finished.
std::size_t finished_count(const Student& student, std::string_view mode) {
  std::set<std::string_view> titles;
  for (const Record* record : student.sessions)
    if (record->head.facts.mode == mode && is_finished(*record)) titles.insert(record->head.facts.scenario);
  return titles.size();
}

Html progress_chart(std::string title, std::string across, std::vector<ChartSeries> series,
                    std::size_t sessions, const Html& caption = {}) {
  if (sessions < 2) return {};
  const LineChart chart{
      .title = std::move(title),
      .x = {.label = std::move(across), .low = 1, .high = 1.0 * sessions, .whole_numbers = true},
      .y = percent_axis("Score"),
      .series = std::move(series),
      .width_px = kProgressWidthPx,
      .height_px = kProgressHeightPx};
  return html_figure(chart.title, line_chart_svg(chart), caption);
}

Html own_progress_chart(const Student& student) {
  const RecordList scored = scored_sessions(student);
  std::map<std::string, std::vector<ChartPoint>> by_mode;
  for (std::size_t i = 0; i < scored.size(); ++i)
    by_mode[scored[i]->head.facts.mode].push_back({i + 1.0, *scored[i]->head.attainment.score * 100});
  std::vector<ChartSeries> series;
  series.reserve(by_mode.size());
  for (const auto& [mode, points] : by_mode) series.push_back({mode, points});
  return progress_chart("Score, session by session", "Session", series, scored.size());
}

Html class_progress_chart(const Cohort& cohort) {
  std::vector<ValueSample> by_turn;
  for (const Student& student : cohort.students) {
    const std::vector<double> scores = scores_of(student);
    by_turn.resize(std::max(by_turn.size(), scores.size()));
    for (std::size_t i = 0; i < scores.size(); ++i) by_turn[i].add(scores[i] * 100);
  }
  std::erase_if(by_turn, [](const ValueSample& turn) { return turn.values().size() < 2; });
  if (by_turn.empty()) return {};
  std::vector<ChartSeries> series = {
      {"Mean"}, {"Highest and lowest", {}, SeriesStyle::Dashed, 0}, {"", {}, SeriesStyle::Dashed, 0}};
  for (std::size_t i = 0; i < by_turn.size(); ++i) {
    series[0].points.push_back({i + 1.0, *by_turn[i].mean()});
    series[1].points.push_back({i + 1.0, std::ranges::max(by_turn[i].values())});
    series[2].points.push_back({i + 1.0, std::ranges::min(by_turn[i].values())});
  }
  return progress_chart("The class's score, session by session",
                        "Each student's first session, second, and so on", series, by_turn.size(),
                        fmt::format("The first point is over {} students, and the last over {}.",
                                    by_turn.front().values().size(), by_turn.back().values().size()));
}

std::vector<Html> progress_row(const Student& student) {
  const std::vector<double> scores = scores_of(student);
  double played_s = 0;
  for (const Record* record : student.sessions)
    if (!is_cleaning(record->head)) played_s += record->head.attainment.played_s;
  return {student_cell(student),
          finished_count(student, "tutorial") > 0 ? "done" : "–",
          std::to_string(finished_count(student, "lesson")),
          std::to_string(scores.size()),
          length_text(played_s),
          score_text(scores.empty() ? std::nullopt : std::optional(scores.front())),
          score_text(scores.empty() ? std::nullopt : std::optional(scores.back())),
          sparkline_svg(scores)};
}

}  // namespace

Html progress_section(const Cohort& cohort) {
  std::vector<std::vector<Html>> rows;
  rows.reserve(cohort.students.size());
  for (const Student& student : cohort.students) rows.push_back(progress_row(student));
  const Html table = html_table({{"Student"},
                                 {"Tutorial"},
                                 {"Lessons", true},
                                 {"Sessions", true},
                                 {"Time", true},
                                 {"First", true},
                                 {"Latest", true},
                                 {"Trend"}},
                                rows);
  return html_section("Progress",
                      "Scores for observing, in the order played, the tutorial and lessons apart.",
                      (cohort.students.size() > 1 ? class_progress_chart(cohort)
                                                  : own_progress_chart(cohort.students.front())) +
                          table);
}

}  // namespace wardsim
