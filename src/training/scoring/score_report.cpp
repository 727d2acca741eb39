#include "training/scoring/score_report.h"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/csv.h"

namespace wardsim {
namespace {

using Json = nlohmann::ordered_json;

std::string as_percent(std::optional<double> share) {
  return share ? csv_number(*share * 100, 1) + '%' : "undefined";
}
std::string as_kappa(std::optional<double> kappa) {
  return kappa ? fmt::format("{:.2f}", *kappa) : "undefined";
}

std::string tally_line(std::string_view label, const Tally& tally) {
  return tally.total > 0 ? fmt::format("{:<16}{} of {} right\n", label, tally.right, tally.total) : "";
}

std::string pass_text(const Score& result, const PassMark& mark) {
  const PassResult pass = pass_result(result, mark);
  if (pass == PassResult::TooFewOpportunities)
    return fmt::format("no pass: too few opportunities, the least is {}", mark.least_opportunities);
  return fmt::format("{}: the mark is {}", pass == PassResult::Passed ? "a pass" : "no pass",
                     as_percent(mark.score));
}

template <class Event>
std::string event_text(std::span<const Event> events, std::optional<std::size_t> index) {
  return index ? fmt::format("{} {}", events[*index].moments.text(), name_of(events[*index].action)) : "-";
}

template <class Event>
Json event_json(std::span<const Event> events, std::optional<std::size_t> index) {
  if (!index) return nullptr;
  const Event& event = events[*index];
  return {{"time_s", event.time_s},
          {"agent", event.agent},
          {"moments", event.moments.text()},
          {"action", name_of(event.action)}};
}

Json or_null(std::optional<double> value) { return value ? Json(*value) : Json(); }

}  // namespace

std::string score_report_text(std::span<const Opportunity> truth, std::span<const Observation> entries,
                              const PassMark& mark) {
  return stored_score_text(truth, entries, score(truth, entries), mark);
}

std::string stored_score_text(std::span<const Opportunity> truth, std::span<const Observation> entries,
                              const Score& result, const PassMark& mark) {
  std::string text = fmt::format(
      "Score:          {} ({})\n"
      "Opportunities:  {}, and {} out of sight\n"
      "Correct:        {}\n"
      "Wrong moments:  {}\n"
      "Wrong action:   {}\n"
      "Missed:         {}\n"
      "False entries:  {}\n"
      "Kappa:          {} on moments, {} on actions\n"
      "Compliance:     {} observed, {} true\n{}{}",
      as_percent(result.score), pass_text(result, mark), result.opportunities, result.unseen, result.correct,
      result.wrong_moments, result.wrong_action, result.missed, result.false_entries,
      as_kappa(result.kappa_moments), as_kappa(result.kappa_action), as_percent(result.observed_compliance),
      as_percent(result.true_compliance), tally_line("Job role:", result.roles),
      tally_line("Gloves:", result.gloves));

  constexpr std::string_view kRow = "{:>9}  {:<10}  {:<12}  {:<12}  {}\n";
  if (!result.grades.empty())
    text += '\n' + fmt::format(kRow, "Time, s", "Worker", "Happened", "Recorded", "Verdict");
  for (const Grade& grade : result.grades) {
    std::string verdict(name_of(grade.verdict));
    if (grade.verdict == Verdict::FalseEntry) verdict.append(": ").append(name_of(grade.reason));
    std::ranges::replace(verdict, '_', ' ');
    text +=
        fmt::format(kRow, csv_number(grade.time_s, 1),
                    grade.opportunity ? truth[*grade.opportunity].agent : entries[*grade.observation].agent,
                    event_text(truth, grade.opportunity), event_text(entries, grade.observation), verdict);
  }
  return text;
}

std::string score_report_json(std::span<const Opportunity> truth, std::span<const Observation> entries,
                              const PassMark& mark) {
  const Score result = score(truth, entries);
  Json grades = Json::array();
  for (const Grade& grade : result.grades) {
    grades.push_back({{"verdict", name_of(grade.verdict)},
                      {"happened", event_json(truth, grade.opportunity)},
                      {"recorded", event_json(entries, grade.observation)}});
    if (grade.verdict == Verdict::FalseEntry) grades.back()["reason"] = name_of(grade.reason);
  }
  const Json report = {{"opportunities", result.opportunities},
                       {"correct", result.correct},
                       {"wrong_moments", result.wrong_moments},
                       {"wrong_action", result.wrong_action},
                       {"missed", result.missed},
                       {"unseen", result.unseen},
                       {"false_entries", result.false_entries},
                       {"score", or_null(result.score)},
                       {"passed", pass_result(result, mark) == PassResult::Passed},
                       {"kappa_moments", or_null(result.kappa_moments)},
                       {"kappa_action", or_null(result.kappa_action)},
                       {"observed_compliance", or_null(result.observed_compliance)},
                       {"true_compliance", or_null(result.true_compliance)},
                       {"role_accuracy", or_null(result.roles.share())},
                       {"gloves_accuracy", or_null(result.gloves.share())},
                       {"grades", std::move(grades)}};
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace wardsim
