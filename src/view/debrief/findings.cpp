#include "view/debrief/findings.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "sim/hygiene/flora.h"
#include "view/ui/explanation.h"

namespace wardsim {
namespace {

/// How long before its opportunity the director may have given a reason.
constexpr double kReasonReachS = 120;

Finding graded_finding(const ScreenText& text, const Results& results, const Grade& grade, double start_s) {
  Explanation words = explain(text, results, grade, start_s);
  ReplayCue cue{.time_s = grade.time_s};
  if (grade.observation) {
    cue.agent = results.observations[*grade.observation].agent;
    cue.entry_s = results.observations[*grade.observation].time_s;
  }
  if (grade.opportunity) {
    const Opportunity& opportunity = results.truth[*grade.opportunity];
    cue.agent = opportunity.agent;
    cue.moments = opportunity.moments;
    cue.cause_s = opportunity.action_s;
  }
  return {.style = style_of(grade.verdict),
          .title = text.of("verdict", name_of(grade.verdict)),
          .heading = std::move(words.heading),
          .happened = std::move(words.happened),
          .recorded = std::move(words.recorded),
          .why = std::move(words.why),
          .counts = grade.verdict != Verdict::Unseen,
          .is_miss = grade.opportunity && results.truth[*grade.opportunity].action == HygieneAction::Missed,
          .cue = std::move(cue)};
}

/// `findings` are in order of time.
void add_reason(const StagedReason& reason, std::vector<Finding>& findings) {
  const auto concerned = std::ranges::find_if(findings, [&](const Finding& finding) {
    return finding.cue.agent == reason.agent && !finding.cue.moments.empty() &&
           finding.cue.time_s >= reason.time_s - kTickSeconds;
  });
  if (concerned != findings.end() && concerned->cue.time_s <= reason.time_s + kReasonReachS)
    concerned->reasons.push_back(reason.text);
}

Finding safety_finding(const ScreenText& text, const SafetyFind& find, const RecordHead& head) {
  const std::string_view hazard = find.hazard ? name_of(*find.hazard) : "none";
  const bool is_false = find.verdict == FindVerdict::FalseFlag;
  Finding finding{.style = style_of(find.verdict),
                  .title = text.of("find", name_of(find.verdict)),
                  .heading = text("find.room", {{"room", find.room}}),
                  .why = text.of(is_false ? "find.harmless" : "find.why", hazard),
                  .cue = {.time_s = find.flagged_s.value_or(head.facts.start_s + head.attainment.played_s),
                          .thing = find.position}};
  if (find.flagged_s)
    finding.heading =
        fmt::format("{} · {}", minutes_and_seconds(*find.flagged_s - head.facts.start_s), finding.heading);
  return finding;
}

Finding ungraded_finding(const ScreenText& text, const Observation& entry, double start_s) {
  return {.title = text("feedback.entry"),
          .heading = fmt::format("{} · {}", minutes_and_seconds(entry.time_s - start_s), entry.agent),
          .why = summary_of(text, entry.moments, entry.action),
          .cue = {.time_s = entry.time_s, .agent = entry.agent}};
}

Finding germ_finding(const ScreenText& text, const Touch& from, const Touch& to, double start_s) {
  return {.style = {Icon::Alert, kAmber},
          .title = text("germs.carried"),
          .heading = fmt::format("{} · {}", minutes_and_seconds(to.time_s - start_s), to.agent),
          .why = text("germs.why", {{"worker", to.agent},
                                    {"from", from.zone},
                                    {"time", minutes_and_seconds(from.time_s - start_s)},
                                    {"to", to.zone}}),
          .cue = {.time_s = to.time_s, .agent = to.agent, .cause_s = from.time_s}};
}

}  // namespace

std::vector<Finding> findings_of(const ScreenText& text, const Record& record) {
  const Results& results = record.outcome.results;
  const double start_s = record.head.facts.start_s;
  std::vector<Finding> findings;
  findings.reserve(results.score.grades.size());
  for (const Grade& grade : results.score.grades)
    findings.push_back(graded_finding(text, results, grade, start_s));
  for (const StagedReason& reason : record.outcome.reasons) add_reason(reason, findings);
  for (const SafetyFind& find : record.outcome.safety.finds)
    findings.push_back(safety_finding(text, find, record.head));
  if (record.head.state != RecordState::Finished)
    for (const Observation& entry : results.observations)
      findings.push_back(ungraded_finding(text, entry, start_s));
  std::ranges::stable_sort(findings, {},
                           [](const Finding& one) { return std::pair(!one.counts, one.cue.time_s); });
  return findings;
}

std::vector<Finding> germ_findings_of(const ScreenText& text, const Recording& recording, double end_s) {
  const std::vector<FloraTransfer> transfers = trace_flora(recording.touches);
  std::map<std::string_view, const Touch*> last_in_zone;
  std::vector<Finding> findings;
  for (std::size_t i = 0; i < transfers.size(); ++i) {
    const Touch& touch = recording.touches[i];
    if (!is_in_zone(touch.kind)) continue;
    const Touch* from = std::exchange(last_in_zone[touch.agent], &touch);
    if (crosses_beds(touch, transfers[i]) && from->zone != touch.zone &&
        from->time_s >= recording.start_s() && touch.time_s <= end_s)
      findings.push_back(germ_finding(text, *from, touch, recording.start_s()));
  }
  return findings;
}

Debrief::Debrief(const ScreenText& text, Record from)
    : record(std::move(from)),
      recording(read_recording(record.outcome.recording)),
      findings(findings_of(text, record)) {
  if (recording)
    germ_findings =
        germ_findings_of(text, *recording, record.head.facts.start_s + record.head.attainment.played_s);
}

}  // namespace wardsim
