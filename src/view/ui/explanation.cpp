#include "view/ui/explanation.h"

#include <array>
#include <vector>

#include <fmt/format.h>

namespace wardsim {
namespace {

// By MissReason.
constexpr std::array<std::string_view, 4> kMissLines{"no_action", "gloves_instead", "over_gloves",
                                                     "touched_since"};

std::string moments_in_words(const ScreenText& text, std::string_view group, Moments moments,
                             std::string_view joint) {
  std::vector<std::string> parts;
  for (const Moment moment : moments.list()) parts.push_back(text.of(group, name_of(moment)));
  return fmt::format("{}", fmt::join(parts, fmt::format(" {} ", joint)));
}

/// Why hands had to be cleaned, and what the worker did about it.
std::vector<std::string> story_of(const ScreenText& text, const Opportunity& opportunity) {
  const std::string causes = moments_in_words(text, "why.cause", opportunity.moments, text("why.and"));
  const auto miss = static_cast<std::size_t>(opportunity.miss.value_or(MissReason::NoAction));
  return {text("why.due", {{"worker", opportunity.agent}, {"causes", causes}}),
          text.of("why.did", opportunity.action == HygieneAction::Missed ? kMissLines[miss]
                                                                         : name_of(opportunity.action))};
}

void add_slips(const ScreenText& text, const Grade& grade, const Opportunity& opportunity,
               std::vector<std::string>& sentences) {
  const auto add_moments = [&](std::string_view id, Moments moments) {
    if (!moments.empty())
      sentences.push_back(
          text(id, {{"moments", moments_in_words(text, "why.moment", moments, text("why.and"))}}));
  };
  add_moments("why.left_out", grade.moments_left_out);
  add_moments("why.added", grade.moments_added);
  if (!grade.action_right)
    sentences.push_back(text("why.action", {{"action", text.of("action", name_of(opportunity.action))}}));
  if (grade.role_right == false && opportunity.role)
    sentences.push_back(text("why.role", {{"role", text.of("role", name_of(*opportunity.role))}}));
}

std::string why_false(const ScreenText& text, const Grade& grade, std::span<const Opportunity> truth,
                      const Observation& entry, double start_s) {
  const std::string_view line = name_of(grade.reason);
  if (grade.reason == FalseEntryReason::NotStaff)
    return text.of("why.false.not_staff", entry.role == Role::Patient ? "patient" : "visitor");
  if (!grade.near) return text.of("why.false", line, {{"worker", entry.agent}});
  const Opportunity& near = truth[*grade.near];
  return text.of("why.false", line,
                 {{"worker", near.agent}, {"time", minutes_and_seconds(near.time_s - start_s)}});
}

}  // namespace

std::string summary_of(const ScreenText& text, Moments moments, HygieneAction action) {
  return fmt::format("{} · {}", summary_of(text, moments), text.of("action", name_of(action)));
}

std::string summary_of(const ScreenText& text, Moments moments) {
  return moments_in_words(text, "moment.short", moments, "+");
}

std::string so_many_of(const ScreenText& text, const Tally& tally) {
  return text("feedback.of", {{"some", std::to_string(tally.right)}, {"all", std::to_string(tally.total)}});
}

Explanation explain(const ScreenText& text, const Results& results, const Grade& grade, double start_s) {
  Explanation explanation{.verdict = grade.verdict,
                          .heading = minutes_and_seconds(grade.time_s - start_s),
                          .happened = text("feedback.nothing_due"),
                          .recorded = text("feedback.nothing")};
  if (grade.observation) {
    const Observation& entry = results.observations[*grade.observation];
    explanation.recorded = summary_of(text, entry.moments, entry.action);
    if (!grade.opportunity) {
      explanation.heading += " · " + entry.agent;
      explanation.why = why_false(text, grade, results.truth, entry, start_s);
      return explanation;
    }
  }
  const Opportunity& opportunity = results.truth[*grade.opportunity];
  for (const std::string& part : {opportunity.agent, opportunity.zone, results.care[*grade.opportunity]})
    if (!part.empty()) explanation.heading += " · " + part;
  explanation.happened = summary_of(text, opportunity.moments, opportunity.action);
  std::vector<std::string> sentences = story_of(text, opportunity);
  if (grade.observation)
    add_slips(text, grade, opportunity, sentences);
  else
    sentences.push_back(text.of("why", name_of(grade.verdict)));
  explanation.why = fmt::format("{}", fmt::join(sentences, " "));
  return explanation;
}

}  // namespace wardsim
