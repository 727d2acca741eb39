// The stored name of every field, listed once for both reading and writing. These words are a file format:
// add to them, and never change them.
#pragma once

#include <concepts>
#include <span>
#include <string_view>
#include <type_traits>

#include "training/records/record.h"

namespace wardsim::stored {

using Words = std::span<const std::string_view>;

constexpr std::array<std::string_view, 4> kMissWords = {"no_action", "gloves_instead", "cleaned_over_gloves",
                                                        "touched_since"};
constexpr std::array<std::string_view, 3> kPassWords = {"passed", "below_mark", "too_few_opportunities"};

inline Words words_for(FalseEntryReason /*any*/) { return kFalseEntryReasonNames; }
inline Words words_for(FindVerdict /*any*/) { return kFindVerdictNames; }
inline Words words_for(Hazard /*any*/) { return kHazardNames; }
inline Words words_for(HygieneAction /*any*/) { return kHygieneActionNames; }
inline Words words_for(MissReason /*any*/) { return kMissWords; }
inline Words words_for(Moment /*any*/) { return kMomentNames; }
inline Words words_for(PassResult /*any*/) { return kPassWords; }
inline Words words_for(RecordState /*any*/) { return kRecordStateNames; }
inline Words words_for(Role /*any*/) { return kRoleNames; }
inline Words words_for(Rules /*any*/) { return kRulesNames; }
inline Words words_for(TouchKind /*any*/) { return kTouchKindNames; }
inline Words words_for(Verdict /*any*/) { return kVerdictNames; }

/// Const for writing, and not for reading.
template <class Given, class Wanted>
concept Is = std::same_as<std::remove_const_t<Given>, Wanted>;

void fields(auto& field, Is<RecordHead> auto& head) {
  field("id", head.id.text);
  field("began", head.began);
  field("state", head.state);
  field("imported", head.imported);
  field("trainee", head.facts.trainee);
  field("student_id", head.facts.student_id);
  field("mode", head.facts.mode);
  field("scenario", head.facts.scenario);
  field("scenario_file", head.facts.scenario_file);
  field("log_file", head.facts.log_file);
  field("seed", head.facts.seed);
  field("rules", head.facts.rules);
  field("start_s", head.facts.start_s);
  field("duration_s", head.facts.duration_s);
  field("score", head.attainment.score);
  field("passed", head.attainment.passed);
  field("played_s", head.attainment.played_s);
}

void fields(auto& field, Is<Observation> auto& entry) {
  field("time_s", entry.time_s);
  field("agent", entry.agent);
  field("moments", entry.moments);
  field("action", entry.action);
  field("role", entry.role);
  field("gloves", entry.gloves);
}

void fields(auto& field, Is<MomentCause> auto& cause) {
  field("moment", cause.moment);
  field("touch", cause.kind);
  field("time_s", cause.time_s);
  field("zone", cause.zone);
}

void fields(auto& field, Is<Opportunity> auto& opportunity) {
  field("time_s", opportunity.time_s);
  field("agent", opportunity.agent);
  field("moments", opportunity.moments);
  field("action", opportunity.action);
  field("gloves", opportunity.gloves);
  field("seen", opportunity.seen);
  field("role", opportunity.role);
  field("touch", opportunity.touch);
  field("previous_touch", opportunity.previous_touch);
  field("zone", opportunity.zone);
  field("action_s", opportunity.action_s);
  field("causes", opportunity.causes);
  field("miss", opportunity.miss);
  field("spoilt_by", opportunity.spoilt_by);
}

void fields(auto& field, Is<Grade> auto& grade) {
  field("time_s", grade.time_s);
  field("verdict", grade.verdict);
  field("opportunity", grade.opportunity);
  field("entry", grade.observation);
  field("moments_left_out", grade.moments_left_out);
  field("moments_added", grade.moments_added);
  field("action_right", grade.action_right);
  field("role_right", grade.role_right);
  field("gloves_right", grade.gloves_right);
  field("reason", grade.reason);
  field("near", grade.near);
}

void fields(auto& field, Is<Tally> auto& tally) {
  field("right", tally.right);
  field("total", tally.total);
}

/// All but the entries, which are saved as they are made.
void fields(auto& field, Is<Results> auto& results) {
  field("truth", results.truth);
  field("care", results.care);
  field("grades", results.score.grades);
  field("opportunities", results.score.opportunities);
  field("correct", results.score.correct);
  field("wrong_moments", results.score.wrong_moments);
  field("wrong_action", results.score.wrong_action);
  field("missed", results.score.missed);
  field("unseen", results.score.unseen);
  field("false_entries", results.score.false_entries);
  field("score", results.score.score);
  field("kappa_moments", results.score.kappa_moments);
  field("kappa_action", results.score.kappa_action);
  field("observed_compliance", results.score.observed_compliance);
  field("true_compliance", results.score.true_compliance);
  field("roles", results.score.roles);
  field("gloves", results.score.gloves);
  field("pass_mark", results.mark.score);
  field("least_opportunities", results.mark.least_opportunities);
  field("pass", results.pass);
}

void fields(auto& field, Is<SafetyFind> auto& find) {
  field("verdict", find.verdict);
  field("hazard", find.hazard);
  field("room", find.room);
  field("x", find.position.x);
  field("y", find.position.y);
  field("z", find.position.z);
  field("flagged_s", find.flagged_s);
}

void fields(auto& field, Is<CriterionScore> auto& criterion) {
  field("name", criterion.name);
  field("weight", criterion.weight);
  field("score", criterion.score);
  field("finding", criterion.finding);
}

void fields(auto& field, Is<StagedReason> auto& reason) {
  field("time_s", reason.time_s);
  field("agent", reason.agent);
  field("text", reason.text);
}

void fields(auto& field, Is<Survey> auto& survey) {
  for (std::size_t i = 0; i < survey.ratings.size(); ++i) field(kSurveyRatingNames[i], survey.ratings[i]);
  for (std::size_t i = 0; i < survey.comments.size(); ++i) field(kSurveyCommentNames[i], survey.comments[i]);
}

}  // namespace wardsim::stored
