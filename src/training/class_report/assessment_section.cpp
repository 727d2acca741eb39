#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/page/document.h"
#include "training/class_report/figures.h"
#include "training/class_report/sections.h"
#include "training/records/calendar.h"

namespace wardsim {
namespace {

bool is_safety_round(const Record* record) { return !record->outcome.safety.finds.empty(); }

bool has_criteria(const Record* record) { return !record->outcome.criteria.empty(); }

/// The one that cost the most marks.
std::string weakest_criterion_text(const SessionOutcome& outcome) {
  const auto loss = [](const CriterionScore& criterion) { return criterion.weight * (1 - criterion.score); };
  const auto weakest = std::ranges::max_element(outcome.criteria, {}, loss);
  if (weakest == outcome.criteria.end() || loss(*weakest) <= 0) return "–";
  return fmt::format("{}, {}", weakest->name, share_text(weakest->score));
}

/// A column that only some kinds of session have.
struct DetailColumn {
  const char* heading;
  bool (*applies)(const Record*);
  std::string (*cell)(const SessionOutcome&);
};

constexpr std::array<DetailColumn, 8> kDetailColumns = {{
    {"Correct", is_observing,
     [](const SessionOutcome& outcome) {
       return fmt::format("{} of {}", outcome.results.score.correct, outcome.results.score.opportunities);
     }},
    {"False entries", is_observing,
     [](const SessionOutcome& outcome) { return std::to_string(outcome.results.score.false_entries); }},
    {"κ on moments", is_observing,
     [](const SessionOutcome& outcome) { return decimal_text(outcome.results.score.kappa_moments, 2); }},
    {"κ on actions", is_observing,
     [](const SessionOutcome& outcome) { return decimal_text(outcome.results.score.kappa_action, 2); }},
    {"Compliance, recorded\u00A0/\u00A0true", is_observing,
     [](const SessionOutcome& outcome) {
       return fmt::format("{} / {}", share_text(outcome.results.score.observed_compliance),
                          share_text(outcome.results.score.true_compliance));
     }},
    {"Hazards found", is_safety_round,
     [](const SessionOutcome& outcome) {
       const int found = outcome.safety.count(FindVerdict::Found);
       return fmt::format("{} of {}", found, found + outcome.safety.count(FindVerdict::Missed));
     }},
    {"False flags", is_safety_round,
     [](const SessionOutcome& outcome) {
       return std::to_string(outcome.safety.count(FindVerdict::FalseFlag));
     }},
    {"Most lost on", has_criteria, weakest_criterion_text},
}};

/// Rows of attempts, with the columns that the counted ones call for.
class AttemptTable {
 public:
  AttemptTable(std::vector<HtmlColumn> leading, const RecordList& counted) : columns_(std::move(leading)) {
    columns_.insert(columns_.end(), {{"Result"}, {"Score", true}});
    for (const DetailColumn& detail : kDetailColumns) {
      if (std::ranges::none_of(counted, detail.applies)) continue;
      details_.push_back(&detail);
      columns_.push_back({detail.heading, true});
    }
  }

  /// `record` is null for someone who made no attempt.
  void add(std::vector<Html> cells, const Record* record) {
    const std::optional<bool> passed = record ? record->head.attainment.passed : std::nullopt;
    cells.push_back(html_badge(record ? result_text(*record) : "No attempt", !passed   ? BadgeTone::Neutral
                                                                             : *passed ? BadgeTone::Good
                                                                                       : BadgeTone::Bad));
    if (record && is_finished(*record)) {
      cells.push_back(tag("b", score_text(record->head.attainment.score)));
      for (const DetailColumn* detail : details_) cells.emplace_back(detail->cell(record->outcome));
    }
    cells.resize(columns_.size());
    rows_.push_back(std::move(cells));
  }

  Html html() const { return html_table(columns_, rows_); }

 private:
  std::vector<HtmlColumn> columns_;
  std::vector<const DetailColumn*> details_;
  std::vector<std::vector<Html>> rows_;
};

Html class_table(const Cohort& cohort, const Assessment& assessment, const RecordList& counted) {
  AttemptTable table({{"Student"}, {"Attempts", true}}, counted);
  for (const Student& student : cohort.students) {
    const RecordList attempts = assessment.attempts_by(student);
    // Nobody owes a practice session.
    if (attempts.empty() && assessment.is_practice()) continue;
    const Record* shown = cohort.counted_of(attempts);
    const auto broken = std::ranges::count_if(attempts, [](const Record* one) { return !is_finished(*one); });
    const Html note = shown && broken > 0 ? html_aside(fmt::format("({} broken off) ", broken)) : Html();
    table.add({student_cell(student), note + std::to_string(attempts.size())},
              shown || attempts.empty() ? shown : attempts.back());
  }
  return table.html();
}

Html student_table(const RecordList& attempts, const Record* counted) {
  AttemptTable table({{"Began"}, {"Length", true}}, attempts);
  for (const Record* record : attempts)
    table.add({Html(local_text(record->head.began)) +
                   (record == counted && attempts.size() > 1 ? html_aside(" counts") : Html()),
               is_finished(*record) ? length_text(record->head.attainment.played_s) : ""},
              record);
  return table.html();
}

Html details_figure(const Record& record) {
  const std::string& details = record.outcome.details;
  return details.empty() ? Html()
                         : tag("h3", "The attempt that counts, in detail") +
                               tag("pre", {{"class", "scroll"}}, tag("small", details));
}

Html class_key_figures(const RecordList& counted) {
  Tally passes;
  ValueSample scores;
  ValueSample on_moments;
  ValueSample on_actions;
  for (const Record* record : counted) {
    if (record->head.attainment.passed) passes.count(*record->head.attainment.passed);
    scores.add(credit_of(*record));
    on_moments.add(record->outcome.results.score.kappa_moments);
    on_actions.add(record->outcome.results.score.kappa_action);
  }
  std::vector<KeyFigure> figures;
  if (passes.total > 0)
    figures.push_back({fmt::format("{} of {}", passes.right, passes.total), "passed, of those who finished"});
  figures.push_back({score_text(scores.median()), "median score"});
  figures.push_back(
      {score_text(scores.mean()),
       scores.deviation() ? fmt::format("mean score, SD {:.1f}", *scores.deviation() * 100) : "mean score"});
  if (on_moments.mean()) figures.push_back({decimal_text(on_moments.mean(), 2), "mean κ on moments"});
  if (on_actions.mean()) figures.push_back({decimal_text(on_actions.mean(), 2), "mean κ on actions"});
  return html_key_figures(figures);
}

Html score_histogram(const RecordList& counted) {
  std::array<int, 10> tenths{};
  for (const Record* record : counted)
    ++tenths.at(std::min(static_cast<int>(credit_of(*record) * 10 + 1e-5), 9));
  BarChart chart{"Students by score", {.label = "Students", .whole_numbers = true}};
  for (std::size_t i = 0; i < tenths.size(); ++i)
    chart.bars.push_back(
        {fmt::format("{}+", i * 10), 1.0 * tenths[i], tenths[i] > 0 ? std::to_string(tenths[i]) : ""});
  return html_figure("Scores", column_chart_svg(chart, "Score, %"));
}

/// Every mark in use is named: one title may have been set twice, or a student may have altered their copy.
std::string terms_text(const Cohort& cohort, const RecordList& counted) {
  std::set<std::string> marks;
  for (const Record* record : counted) {
    const PassMark& mark = record->outcome.results.mark;
    if (is_safety_round(record)) marks.insert(share_text(mark.score));
    if (is_cleaning(record->head))
      marks.insert(fmt::format("{} with no electronics sprayed", share_text(mark.score)));
    if (is_observing(record) && record->head.attainment.passed)
      marks.insert(fmt::format("{} with at least {} {}", share_text(mark.score), mark.least_opportunities,
                               mark.least_opportunities == 1 ? "opportunity" : "opportunities"));
  }
  std::string rule = fmt::format("The {} finished attempt counts.",
                                 kCountedAttemptNames[static_cast<std::size_t>(cohort.counted)]);
  const bool any_short = std::ranges::any_of(counted, [](const Record* record) {
    return credit_of(*record) < record->head.attainment.score.value_or(0);
  });
  if (marks.empty()) return rule;
  return fmt::format("{} {} {}.{}", rule,
                     marks.size() == 1 ? "A pass needs" : "The pass marks differ:", fmt::join(marks, "; "),
                     any_short ? " In grades and averages, those short of that number count as missed." : "");
}

}  // namespace

Html assessment_section(const Cohort& cohort, const Assessment& assessment) {
  RecordList counted;
  for (const Student& student : cohort.students)
    if (const Record* record = cohort.counted_of(assessment.attempts_by(student))) counted.push_back(record);

  Html content;
  if (cohort.students.size() == 1) {
    const RecordList attempts = assessment.attempts_by(cohort.students.front());
    content = student_table(attempts, counted.empty() ? nullptr : counted.front()) +
              html_pair(found_by_hazard_figure(attempts), score_by_criterion_figure(attempts));
    if (!counted.empty()) content += details_figure(*counted.front());
  } else {
    if (!counted.empty())
      content = class_key_figures(counted) +
                html_pair(score_histogram(counted), right_by_moment_figure(counted) +
                                                        found_by_hazard_figure(counted) +
                                                        score_by_criterion_figure(counted));
    content += class_table(cohort, assessment, counted);
  }
  return html_section(assessment.title(), terms_text(cohort, counted), content);
}

}  // namespace wardsim
