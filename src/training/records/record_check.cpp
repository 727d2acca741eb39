#include "training/records/record_check.h"

#include <algorithm>
#include <cmath>

namespace wardsim {
namespace {

bool is_share(std::optional<double> value) { return !value || (*value >= 0 && *value <= 1); }

bool has_sound_shares(const Record& record) {
  const Score& score = record.outcome.results.score;
  return is_share(record.head.attainment.score) && is_share(score.score) &&
         is_share(score.observed_compliance) && is_share(score.true_compliance) &&
         is_share(record.outcome.results.mark.score) && is_share(std::abs(score.kappa_moments.value_or(0))) &&
         is_share(std::abs(score.kappa_action.value_or(0))) &&
         std::ranges::all_of(record.outcome.criteria, is_share, &CriterionScore::score);
}

bool is_sound_grade(const Grade& grade, const Results& results) {
  const auto points_into = [](std::optional<std::size_t> index, bool wanted, std::size_t count) {
    return index ? wanted && *index < count : !wanted;
  };
  const bool is_false = grade.verdict == Verdict::FalseEntry;
  const bool is_recorded = grade.verdict != Verdict::Missed && grade.verdict != Verdict::Unseen;
  const bool has_story =
      grade.reason != FalseEntryReason::NothingDue && grade.reason != FalseEntryReason::NotStaff;
  return points_into(grade.opportunity, !is_false, results.truth.size()) &&
         points_into(grade.observation, is_recorded, results.observations.size()) &&
         points_into(grade.near, has_story, results.truth.size());
}

bool is_rating(std::optional<int> rating) {
  return !rating || (*rating >= kLowestRating && *rating <= kHighestRating);
}

}  // namespace

std::optional<std::string> fault_in(const Record& record) {
  const std::string& id = record.head.id.text;
  const Results& results = record.outcome.results;
  if (id.size() != kRecordIdDigits || id.find_first_not_of("0123456789abcdef") != std::string::npos)
    return "a session has no proper id";
  if (!has_sound_shares(record)) return "a score is not between 0 and 1";
  if (record.head.attainment.played_s < 0) return "a session's length is negative";
  if (results.care.size() != results.truth.size()) return "the opportunities and their care differ in number";
  if (!std::ranges::all_of(results.score.grades,
                           [&](const Grade& grade) { return is_sound_grade(grade, results); }))
    return "a grade does not fit the entries and opportunities";
  if (record.survey && !std::ranges::all_of(record.survey->ratings, is_rating))
    return "a rating is not between 1 and 10";
  return std::nullopt;
}

}  // namespace wardsim
