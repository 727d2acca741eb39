#include "training/scoring/review.h"

#include "support/catch.h"

namespace wardsim {
namespace {

constexpr Moments kOne{Moment::BeforePatient};
constexpr Moments kFour{Moment::AfterPatient};
constexpr Moments kThreeAndFour{Moment::AfterFluid, Moment::AfterPatient};

struct Reviewed {
  MomentReviews moments;
  Advice advice;
};

/// Two injections, each opened with a rub and closed with a miss, and a third that was out of sight.
Reviewed reviewed(const std::vector<Observation>& entries, int least_opportunities = 1) {
  const std::vector<Opportunity> truth{{100, "w", kOne, HygieneAction::Rub},
                                       {200, "w", kThreeAndFour},
                                       {300, "w", kOne, HygieneAction::Rub},
                                       {400, "w", kThreeAndFour},
                                       {.time_s = 900, .agent = "w", .moments = kOne, .seen = false}};
  const Score result = score(truth, entries);
  const MomentReviews moments = review_moments(result.grades, truth, entries);
  return {moments, advise(result, moments, pass_result(result, {0.9, least_opportunities}))};
}

std::vector<Observation> entries_closing_with(Moments moments) {
  return {{101, "w", kOne, HygieneAction::Rub},
          {201, "w", moments},
          {301, "w", kOne, HygieneAction::Rub},
          {401, "w", moments}};
}

}  // namespace

TEST_CASE("the moment that was left out is the one to practise, not the one that came with it") {
  const auto [moments, advice] = reviewed(entries_closing_with(kFour));
  CHECK(advice.topic == Advice::Topic::Moment);
  CHECK(advice.moment == Moment::AfterFluid);
  CHECK(advice.slip == ObserverSlip::LeftOut);
  CHECK(advice.count == 2);
  CHECK(moments[0].correct.right == 2);
  CHECK(moments[0].correct.total == 2);
  CHECK(moments[0].met.share() == 1);
  CHECK(moments[1].correct.total == 0);
  CHECK(moments[3].correct.share() == 0);
  CHECK(moments[3].met.share() == 0);
}

TEST_CASE("a faultless observer has nothing to practise, unless they saw too little") {
  CHECK(reviewed(entries_closing_with(kThreeAndFour)).advice.topic == Advice::Topic::Nothing);
  CHECK(reviewed(entries_closing_with(kThreeAndFour), 20).advice.topic == Advice::Topic::Finding);
}

TEST_CASE("an entry that is right but late calls for no lesson on its moment") {
  std::vector<Observation> entries = entries_closing_with(kThreeAndFour);
  entries.back().time_s = 460;
  const Advice advice = reviewed(entries).advice;
  CHECK(advice.topic == Advice::Topic::Entries);
  CHECK(advice.count == 1);
}

}  // namespace wardsim
