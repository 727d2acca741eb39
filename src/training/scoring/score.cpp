#include "training/scoring/score.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.h"
#include "training/scoring/matching.h"

namespace wardsim {
namespace {

/// How far from a false entry, in seconds and in opportunities, to look for what it may have meant.
constexpr double kStoryReachS = 120;
constexpr std::ptrdiff_t kStoryCandidates = 200;

/// Cohen's kappa between two raters.
template <class Category>
class Agreement {
 public:
  void add(Category first, Category second) {
    ++uses_[first].first;
    ++uses_[second].second;
    same_.count(first == second);
  }

  /// Undefined where chance alone would give full agreement.
  std::optional<double> kappa() const {
    if (uses_.size() < 2) return std::nullopt;
    const double total = same_.total;
    double by_chance = 0;
    for (const auto& [category, uses] : uses_) by_chance += uses.first * uses.second;
    return (same_.right * total - by_chance) / (total * total - by_chance);
  }

 private:
  std::map<Category, std::pair<double, double>> uses_;
  Tally same_;
};

Grade grade_match(const Opportunity& opportunity, const Observation& entry) {
  Grade grade;
  grade.moments_left_out = opportunity.moments.without(entry.moments);
  grade.moments_added = entry.moments.without(opportunity.moments);
  grade.action_right = entry.action == opportunity.action;
  if (entry.moments != opportunity.moments)
    grade.verdict = Verdict::WrongMoments;
  else if (!grade.action_right)
    grade.verdict = Verdict::WrongAction;
  if (entry.role && opportunity.role) grade.role_right = entry.role == opportunity.role;
  if (entry.gloves && opportunity.action == HygieneAction::Missed)
    grade.gloves_right = entry.gloves == opportunity.gloves;
  return grade;
}

FalseEntryReason story_of(const Observation& entry, const Opportunity& opportunity, bool taken) {
  const bool in_reach = is_in_reach(opportunity.time_s, entry.time_s);
  const bool same_worker = folded(entry.agent) == folded(opportunity.agent);
  if (!describes(entry, opportunity) && (taken || !same_worker || !in_reach))
    return FalseEntryReason::NothingDue;
  if (!same_worker)
    return in_reach && !taken && opportunity.seen ? FalseEntryReason::WrongWorker
                                                  : FalseEntryReason::NothingDue;
  if (in_reach) return taken ? FalseEntryReason::Repeated : FalseEntryReason::OutOfOrder;
  if (taken) return FalseEntryReason::NothingDue;
  return entry.time_s < opportunity.time_s ? FalseEntryReason::TooEarly : FalseEntryReason::TooLate;
}

/// `graded` holds the grades of the opportunities, in order of time. The nearest story wins.
Grade grade_false_entry(const Observation& entry, std::span<const Opportunity> truth,
                        std::span<const Grade> graded) {
  Grade grade{.time_s = entry.time_s, .verdict = Verdict::FalseEntry};
  if (entry.role && !is_staff(*entry.role)) {
    grade.reason = FalseEntryReason::NotStaff;
    return grade;
  }
  const std::ptrdiff_t middle =
      std::ranges::lower_bound(graded, entry.time_s, {}, &Grade::time_s) - graded.begin();
  double nearest_s = kStoryReachS;
  for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(middle - kStoryCandidates / 2, 0);
       i < std::min(middle + kStoryCandidates / 2, std::ssize(graded)); ++i) {
    const double apart_s = std::abs(graded[i].time_s - entry.time_s);
    if (apart_s >= nearest_s) continue;
    const FalseEntryReason reason =
        story_of(entry, truth[*graded[i].opportunity], graded[i].observation.has_value());
    if (reason == FalseEntryReason::NothingDue) continue;
    nearest_s = apart_s;
    grade.reason = reason;
    grade.near = graded[i].opportunity;
  }
  return grade;
}

std::vector<Grade> grade_all(std::span<const Opportunity> truth, std::span<const Observation> entries) {
  const std::vector<std::optional<std::size_t>> entry_of = match_entries(truth, entries);
  std::vector<bool> used(entries.size());
  std::vector<Grade> grades;
  for (std::size_t i = 0; i < truth.size(); ++i) {
    Grade grade = entry_of[i] ? grade_match(truth[i], entries[*entry_of[i]])
                              : Grade{.verdict = truth[i].seen ? Verdict::Missed : Verdict::Unseen};
    grade.time_s = truth[i].time_s;
    grade.opportunity = i;
    grade.observation = entry_of[i];
    grades.push_back(grade);
    if (entry_of[i]) used[*entry_of[i]] = true;
  }
  std::ranges::stable_sort(grades, {}, &Grade::time_s);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (used[i]) continue;
    grades.push_back(grade_false_entry(entries[i], truth, std::span(grades).first(truth.size())));
    grades.back().observation = i;
  }
  std::ranges::stable_sort(grades, {}, &Grade::time_s);
  return grades;
}

void count_verdicts(Score& result) {
  const auto count = [&](Verdict verdict) {
    return static_cast<int>(std::ranges::count(result.grades, verdict, &Grade::verdict));
  };
  result.correct = count(Verdict::Correct);
  result.wrong_moments = count(Verdict::WrongMoments);
  result.wrong_action = count(Verdict::WrongAction);
  result.missed = count(Verdict::Missed);
  result.unseen = count(Verdict::Unseen);
  result.false_entries = count(Verdict::FalseEntry);
  result.opportunities = result.correct + result.wrong_moments + result.wrong_action + result.missed;
  result.score = Tally{result.correct, result.opportunities + result.false_entries}.share();
}

}  // namespace

Score score(std::span<const Opportunity> truth, std::span<const Observation> observations) {
  Score result{.grades = grade_all(truth, observations)};
  count_verdicts(result);

  Agreement<Moments> moments;
  Agreement<HygieneAction> actions;
  Tally met;
  Tally recorded_as_met;
  for (const Grade& grade : result.grades) {
    const Opportunity* opportunity = grade.opportunity ? &truth[*grade.opportunity] : nullptr;
    const Observation* entry = grade.observation ? &observations[*grade.observation] : nullptr;
    if (opportunity && grade.verdict != Verdict::Unseen)
      met.count(opportunity->action != HygieneAction::Missed);
    if (entry) recorded_as_met.count(entry->action != HygieneAction::Missed);
    if (!opportunity || !entry) continue;
    moments.add(opportunity->moments, entry->moments);
    actions.add(opportunity->action, entry->action);
    if (grade.role_right) result.roles.count(*grade.role_right);
    if (grade.gloves_right) result.gloves.count(*grade.gloves_right);
  }
  result.kappa_moments = moments.kappa();
  result.kappa_action = actions.kappa();
  result.true_compliance = met.share();
  result.observed_compliance = recorded_as_met.share();
  return result;
}

PassResult pass_result(const Score& score, const PassMark& mark) {
  if (score.opportunities < mark.least_opportunities) return PassResult::TooFewOpportunities;
  // A mark that has been through a float must still let exactly 9 of 10 pass.
  return score.score && *score.score >= mark.score - 1e-6 ? PassResult::Passed : PassResult::BelowMark;
}

}  // namespace wardsim
