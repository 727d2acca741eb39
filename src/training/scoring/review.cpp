#include "training/scoring/review.h"

#include <algorithm>
#include <numeric>

namespace wardsim {
namespace {

void add_slip(MomentReviews& reviews, Moments moments, ObserverSlip slip) {
  for (const Moment moment : moments.list())
    ++reviews[static_cast<std::size_t>(moment)].slips[static_cast<std::size_t>(slip)];
}

int slips_in(const MomentReview& review) { return std::reduce(review.slips.begin(), review.slips.end()); }

/// An opportunity that a false entry was meant for was noticed: its moments need no practice.
bool was_meant(std::span<const Grade> grades, std::size_t opportunity) {
  return std::ranges::any_of(grades, [&](const Grade& grade) { return grade.near == opportunity; });
}

}  // namespace

MomentReviews review_moments(std::span<const Grade> grades, std::span<const Opportunity> truth,
                             std::span<const Observation> entries) {
  MomentReviews reviews;
  for (const Grade& grade : grades) {
    if (grade.verdict == Verdict::FalseEntry && grade.reason == FalseEntryReason::NothingDue)
      add_slip(reviews, entries[*grade.observation].moments, ObserverSlip::Added);
    if (grade.verdict == Verdict::FalseEntry || grade.verdict == Verdict::Unseen) continue;
    const Opportunity& opportunity = truth[*grade.opportunity];
    for (const Moment moment : opportunity.moments.list()) {
      MomentReview& review = reviews[static_cast<std::size_t>(moment)];
      review.correct.count(grade.verdict == Verdict::Correct);
      review.met.count(opportunity.action != HygieneAction::Missed);
    }
    if (grade.verdict == Verdict::Missed && !was_meant(grades, *grade.opportunity))
      add_slip(reviews, opportunity.moments, ObserverSlip::Unrecorded);
    if (grade.verdict == Verdict::WrongAction)
      add_slip(reviews, opportunity.moments, ObserverSlip::WrongAction);
    add_slip(reviews, grade.moments_left_out, ObserverSlip::LeftOut);
    add_slip(reviews, grade.moments_added, ObserverSlip::Added);
  }
  return reviews;
}

Advice advise(const Score& score, const MomentReviews& reviews, PassResult pass) {
  if (score.opportunities == 0) return {Advice::Topic::Finding};
  const auto* worst = std::ranges::max_element(reviews, {}, slips_in);
  const int untimely = static_cast<int>(std::ranges::count_if(score.grades, [](const Grade& grade) {
    return grade.verdict == Verdict::FalseEntry && grade.reason != FalseEntryReason::NothingDue;
  }));
  if (untimely > slips_in(*worst)) return {.topic = Advice::Topic::Entries, .count = untimely};
  if (slips_in(*worst) == 0)
    return {pass == PassResult::TooFewOpportunities ? Advice::Topic::Finding : Advice::Topic::Nothing};
  const auto* commonest = std::ranges::max_element(worst->slips);
  return {Advice::Topic::Moment, static_cast<Moment>(worst - reviews.begin()),
          static_cast<ObserverSlip>(commonest - worst->slips.begin()), *commonest};
}

}  // namespace wardsim
