#include <algorithm>

#include <fmt/core.h>

#include "base/page/document.h"
#include "base/text.h"
#include "training/class_report/figures.h"
#include "training/class_report/sections.h"

namespace wardsim {
namespace {

constexpr std::array<const char*, kSurveyRatingNames.size()> kRatingLabels = {
    "Engagement", "Realism", "Believability", "Interactivity", "Ease of use", "Effectiveness"};
constexpr std::array<const char*, kSurveyCommentNames.size()> kCommentHeadings = {
    "What else could be taught this way", "Liked most", "Liked least", "What to improve"};

/// Each student's latest answer to each question, so that nobody counts twice.
std::vector<Survey> latest_answers(const Cohort& cohort) {
  std::vector<Survey> answers;
  for (const Student& student : cohort.students) {
    Survey latest;
    for (const Record* record : student.sessions) {
      const Survey given = record->survey.value_or(Survey());
      for (std::size_t i = 0; i < given.ratings.size(); ++i)
        if (given.ratings[i]) latest.ratings[i] = given.ratings[i];
      for (std::size_t i = 0; i < given.comments.size(); ++i)
        if (!trimmed(given.comments[i]).empty()) latest.comments[i] = trimmed(given.comments[i]);
    }
    if (latest != Survey()) answers.push_back(std::move(latest));
  }
  return answers;
}

Html ratings_figure(const std::vector<Survey>& answers) {
  BarChart chart{.title = answers.size() > 1 ? "Mean rating, with one standard deviation" : "Ratings",
                 .axis = {.label = "Rating", .low = 0, .high = kHighestRating},
                 .width_px = 880};
  std::vector<HtmlColumn> columns = {{}};
  std::vector<std::vector<Html>> rows = {{"Mean"}, {"SD"}, {"Answers"}};
  for (std::size_t i = 0; i < kRatingLabels.size(); ++i) {
    ValueSample ratings;
    for (const Survey& survey : answers) ratings.add(survey.ratings[i]);
    if (!ratings.mean()) continue;
    chart.bars.push_back(
        {kRatingLabels[i], *ratings.mean(), decimal_text(ratings.mean(), 1), ratings.deviation()});
    columns.push_back({kRatingLabels[i], true});
    rows[0].emplace_back(decimal_text(ratings.mean(), 2));
    rows[1].emplace_back(decimal_text(ratings.deviation(), 2));
    rows[2].emplace_back(std::to_string(ratings.values().size()));
  }
  if (chart.bars.empty()) return {};
  return html_figure(chart.title,
                     column_chart_svg(chart) + (answers.size() > 1 ? html_table(columns, rows) : Html()),
                     "From 1 to 10, and higher is better on every scale. The questions follow the study that "
                     "wardsim is based on, whose scale for ease of use ran the other way.");
}

/// Unsigned, and in an order that says nothing of who wrote them.
Html comments_list(const std::vector<Survey>& answers, std::size_t question) {
  std::vector<std::string> comments;
  for (const Survey& survey : answers)
    if (!survey.comments[question].empty()) comments.push_back(survey.comments[question]);
  std::ranges::sort(comments);
  Html items;
  for (const std::string& comment : comments) items += tag("li", {{"dir", "auto"}}, comment);
  return comments.empty() ? Html() : tag("h3", kCommentHeadings[question]) + tag("ul", items);
}

}  // namespace

Html survey_section(const Cohort& cohort) {
  const std::vector<Survey> answers = latest_answers(cohort);
  if (answers.empty()) return {};
  Html content = ratings_figure(answers);
  for (std::size_t i = 0; i < kCommentHeadings.size(); ++i) content += comments_list(answers, i);
  return html_section("Survey",
                      cohort.students.size() > 1
                          ? fmt::format("{} of {} students answered. Each one's latest answers count.",
                                        answers.size(), cohort.students.size())
                          : "The latest answers.",
                      content);
}

}  // namespace wardsim
