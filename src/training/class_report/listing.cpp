#include "training/class_report/listing.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/csv.h"
#include "base/split.h"
#include "base/text.h"
#include "training/class_report/cohort.h"
#include "training/class_report/figures.h"
#include "training/records/calendar.h"
#include "training/records/record_json.h"
#include "training/scoring/score_report.h"

namespace wardsim {
namespace {

std::string_view standing_word(const RecordHead& head) {
  if (head.state != RecordState::Finished)
    return head.state == RecordState::Running ? "running" : "broken off";
  return !head.attainment.passed ? "finished" : *head.attainment.passed ? "passed" : "not passed";
}

std::string labelled_line(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("{:<15} {}\n", fmt::format("{}:", label), one_line(text));
}

std::string ungraded_entries(std::span<const Observation> entries) {
  std::string text = labelled_line("Entries", std::to_string(entries.size()));
  for (const Observation& entry : entries)
    text += fmt::format("{:>9}  {:<10}  {} {}\n", csv_number(entry.time_s, 1), one_line(entry.agent),
                        entry.moments.text(), name_of(entry.action));
  return text;
}

std::string outcome_text(const Record& record) {
  const SessionOutcome& outcome = record.outcome;
  const Results& results = outcome.results;
  std::string text;
  if (!outcome.details.empty()) {
    for (std::string_view rest = outcome.details; !rest.empty();) text += '\n' + one_line(take_line(rest));
    return text + '\n';
  }
  if (is_observing(&record))
    text = stored_score_text(results.truth, results.observations, results.score, results.mark);
  else if (record.head.attainment.score)
    text = labelled_line("Score", score_text(record.head.attainment.score));
  else if (outcome.safety.finds.empty() && !is_cleaning(record.head))
    text = ungraded_entries(results.observations);
  for (const SafetyFind& find : outcome.safety.finds)
    text += labelled_line(name_of(find.verdict),
                          fmt::format("{}, {}", find.hazard ? name_of(*find.hazard) : "nothing", find.room));
  for (const CriterionScore& criterion : outcome.criteria)
    text += labelled_line(one_line(criterion.name),
                          fmt::format("{}, weight {:.2f}", score_text(criterion.score), criterion.weight));
  if (!outcome.reasons.empty()) text += '\n';
  for (const StagedReason& reason : outcome.reasons)
    text += fmt::format("{:>9}  {:<10}  {}\n", csv_number(reason.time_s, 1), one_line(reason.agent),
                        one_line(reason.text));
  return text;
}

std::string survey_text(const Survey& survey) {
  std::string text = "\n";
  for (std::size_t i = 0; i < survey.ratings.size(); ++i)
    if (survey.ratings[i]) text += labelled_line(kSurveyRatingNames[i], std::to_string(*survey.ratings[i]));
  for (std::size_t i = 0; i < survey.comments.size(); ++i)
    text += labelled_line(kSurveyCommentNames[i], survey.comments[i]);
  return text;
}

}  // namespace

std::string listing_text(std::span<const RecordHead> heads) {
  if (heads.empty()) return "No sessions.\n";
  constexpr std::string_view kLine = "{:<8}  {:<16}  {:<20}  {:<13}  {:>5}  {:<10}  {}\n";
  std::string text = fmt::format(kLine, "Id", "Began", "Trainee", "Mode", "Score", "Result", "Scenario");
  for (const RecordHead& head : heads)
    text +=
        fmt::format(kLine, head.id.text.substr(0, 8), local_text(head.began), one_line(head.facts.trainee),
                    one_line(head.facts.mode), score_text(head.attainment.score), standing_word(head),
                    one_line(head.facts.scenario));
  return text;
}

std::string listing_json(std::span<const RecordHead> heads) {
  nlohmann::json list = nlohmann::json::array();
  for (const RecordHead& head : heads) list.push_back(head_json(head));
  return json_text(list, 2) + '\n';
}

std::string session_text(const Record& record) {
  const RecordHead& head = record.head;
  const SessionFacts& facts = head.facts;
  return labelled_line("Session", head.id.text) + labelled_line("Trainee", facts.trainee) +
         labelled_line("Student id", facts.student_id) + labelled_line("Began", local_text(head.began)) +
         labelled_line("Scenario", fmt::format("{} ({}, seed {})", facts.scenario, facts.mode, facts.seed)) +
         labelled_line("Log", facts.log_file) +
         labelled_line(
             "Played",
             head.state == RecordState::Finished
                 ? fmt::format("{} s of {} s, from second {}", csv_number(head.attainment.played_s, 0),
                               csv_number(facts.duration_s, 0), csv_number(facts.start_s, 0))
                 : "") +
         labelled_line("Result", result_text(record)) + outcome_text(record) +
         (record.survey ? survey_text(*record.survey) : "");
}

std::string session_json(const Record& record) { return json_text(record_json(record), 2) + '\n'; }

}  // namespace wardsim
