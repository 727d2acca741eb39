#include "training/scoring/score.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/random.h"
#include "support/catch.h"
#include "support/scratch.h"
#include "training/scoring/matching.h"
#include "training/scoring/score_report.h"

namespace wardsim {
namespace {

constexpr Moments kBefore = {Moment::BeforePatient};
constexpr Moments kAfter = {Moment::AfterPatient};
constexpr HygieneAction kRub = HygieneAction::Rub;
constexpr HygieneAction kNo = HygieneAction::Missed;

using Truth = std::vector<Opportunity>;
using Entries = std::vector<Observation>;

/// Five minutes with an opportunity every half minute, shared between two workers.
Truth busy_session(Random& random) {
  Truth truth;
  for (int i = 0; i < 10; ++i)
    truth.push_back({15.0 + 30 * i, i / 2 % 2 == 0 ? "a" : "b", i % 2 == 0 ? kBefore : kAfter,
                     random.chance(0.5) ? kRub : kNo});
  return truth;
}

TEST_CASE("A perfect observer scores 1, however slow to write") {
  Random random(1);
  const Truth truth = busy_session(random);
  Entries entries;
  for (const Opportunity& one : truth)
    entries.push_back({one.time_s + 44, one.agent, one.moments, one.action});
  const Score result = score(truth, entries);
  CHECK(result.score == 1.0);
  CHECK(result.kappa_moments == 1.0);
  CHECK(result.kappa_action == 1.0);
  CHECK(result.observed_compliance == result.true_compliance);
}

TEST_CASE("An observer who submits every few seconds scores under 0.2") {
  Random random(2);
  const Truth truth = busy_session(random);
  Entries entries;
  for (int i = 0; i < 60; ++i)
    entries.push_back(
        {5.0 * i, i % 2 == 0 ? "a" : "b", i / 2 % 2 == 0 ? kBefore : kAfter, i / 4 % 2 == 0 ? kRub : kNo});
  CHECK(*score(truth, entries).score < 0.2);
}

TEST_CASE("An entry matches from 30 s before to 45 s after, and only for its own worker") {
  const auto correct = [](double time_s, const char* agent) {
    return score(Truth{{30.1, "N1", kBefore, kRub}}, Entries{{time_s, agent, kBefore, kRub}}).correct;
  };
  CHECK(correct(0.1, "N1") == 1);
  CHECK(correct(75.1, "n1") == 1);
  CHECK(correct(0.09, "N1") == 0);
  CHECK(correct(75.11, "N1") == 0);
  CHECK(correct(30, "N2") == 0);
}

TEST_CASE("Each verdict is counted, and what could not be seen counts only if it was recorded") {
  const Truth truth = {{0, "a", kBefore, kRub, false, true, Role::Nurse},
                       {200, "a", {Moment::BeforePatient, Moment::AfterPatient}, kRub},
                       {400, "a", kAfter, kNo, true},
                       {600, "a", kAfter, kNo},
                       {800, "a", kAfter, kNo, false, false},
                       {1000, "a", kAfter, kRub, false, false}};
  const Entries entries = {{1, "a", kBefore, kRub, Role::Doctor},
                           {201, "a", kAfter, kNo},
                           {401, "a", kAfter, kRub, {}, true},
                           {1001, "a", kAfter, kRub},
                           {2000, "a", kAfter, kRub}};
  const Score result = score(truth, entries);
  std::string verdicts;
  for (const Grade& grade : result.grades) verdicts.append(name_of(grade.verdict)).append(" ");
  CHECK(verdicts == "correct wrong_moments wrong_action missed unseen correct false_entry ");
  CHECK(result.opportunities == 5);
  CHECK(*result.score == Approx(2.0 / 6));
  CHECK(*result.true_compliance == Approx(3.0 / 5));
  CHECK(*result.observed_compliance == Approx(4.0 / 5));
  CHECK(result.grades[1].moments_left_out == kBefore);
  CHECK(result.roles.share() == 0.0);
  CHECK(result.gloves.share() == 1.0);
  CHECK_THAT(score_report_text(truth, entries, {}), Catch::StartsWith("Score:          33.3% (no pass"));
}

TEST_CASE("Kappa is Cohen's") {
  // They agree on 35 of 50. By chance they would on 0.5 * 0.6 + 0.5 * 0.4, so kappa is 0.2 / 0.5.
  Truth truth;
  Entries entries;
  for (int i = 0; i < 50; ++i) {
    truth.push_back({100.0 * i, "a", kBefore, i < 25 ? kRub : kNo});
    entries.push_back({100.0 * i, "a", kBefore, i >= 5 && i < 35 ? kRub : kNo});
  }
  const Score result = score(truth, entries);
  CHECK(*result.kappa_action == Approx(0.4));
  CHECK(!result.kappa_moments);
}

TEST_CASE("With nothing to score every share is undefined") {
  const std::string json = score_report_json({}, {}, {});
  for (const std::string key :
       {"score", "kappa_moments", "kappa_action", "observed_compliance", "true_compliance"})
    CHECK_THAT(json, Catch::Contains('"' + key + "\": null"));
}

TEST_CASE("A pass needs the mark and the least number of opportunities") {
  const Score result{.opportunities = 10, .score = 0.9};
  CHECK(pass_result(result, {0.9, 10}) == PassResult::Passed);
  CHECK(pass_result(result, {0.91, 10}) == PassResult::BelowMark);
  CHECK(pass_result(result, {0.9, 11}) == PassResult::TooFewOpportunities);
  CHECK(pass_result(Score{}, {0, 0}) == PassResult::BelowMark);
}

TEST_CASE("A false entry is given its likeliest reason") {
  const Truth truth = {{100, "a", kBefore, kRub}, {110, "a", kAfter, kNo}};
  const auto reason = [&](const Entries& entries) {
    const Score result = score(truth, entries);
    REQUIRE(result.false_entries == 1);
    return std::ranges::find(result.grades, Verdict::FalseEntry, &Grade::verdict)->reason;
  };
  CHECK(reason({{60, "a", kBefore, kRub}}) == FalseEntryReason::TooEarly);
  CHECK(reason({{170, "a", kAfter, kNo}}) == FalseEntryReason::TooLate);
  CHECK(reason({{101, "b", kBefore, kRub}}) == FalseEntryReason::WrongWorker);
  CHECK(reason({{71, "a", kBefore, kRub}, {72, "a", kBefore, kRub}}) == FalseEntryReason::Repeated);
  CHECK(reason({{111, "a", kAfter, kNo}, {115, "a", kBefore, kRub}}) == FalseEntryReason::OutOfOrder);
  CHECK(reason({{500, "a", kBefore, kRub}}) == FalseEntryReason::NothingDue);
}

/// Correct entries, matched entries, and minus the seconds between.
using Worth = std::tuple<int, int, double>;

Worth worth_with(Worth worth, const Opportunity& due, const Observation& entry) {
  const bool right = due.moments == entry.moments && due.action == entry.action;
  return {std::get<0>(worth) + (right ? 1 : 0), std::get<1>(worth) + 1,
          std::get<2>(worth) - std::abs(due.time_s - entry.time_s)};
}

/// Tries every matching that keeps the order.
Worth best_by_brute_force(std::span<const Opportunity> truth, std::span<const Observation> entries) {
  if (truth.empty()) return {};
  Worth best = best_by_brute_force(truth.subspan(1), entries);
  for (std::size_t j = 0; j < entries.size(); ++j)
    if (entries[j].time_s >= truth[0].time_s - 30 && entries[j].time_s <= truth[0].time_s + 45)
      best = std::max(best, worth_with(best_by_brute_force(truth.subspan(1), entries.subspan(j + 1)),
                                       truth[0], entries[j]));
  return best;
}

template <class Event>
std::vector<Event> random_events(Random& random) {
  std::vector<Event> events(random.below(8));
  for (Event& event : events)
    event = {5.0 * random.below(50), "a", random.chance(0.5) ? kBefore : kAfter,
             random.chance(0.5) ? kRub : kNo};
  std::ranges::stable_sort(events, {}, &Event::time_s);
  return events;
}

TEST_CASE("The matching is as good as the best that brute force finds, and keeps the order") {
  Random random(3, "matching");
  for (int trial = 0; trial < 3000; ++trial) {
    const Truth truth = random_events<Opportunity>(random);
    const Entries entries = random_events<Observation>(random);
    const std::vector<std::optional<std::size_t>> entry_of = match_entries(truth, entries);
    Worth worth;
    std::optional<std::size_t> last;
    bool in_order = true;
    for (std::size_t i = 0; i < truth.size(); ++i) {
      if (!entry_of[i]) continue;
      in_order = in_order && std::exchange(last, entry_of[i]) < entry_of[i];
      worth = worth_with(worth, truth[i], entries[*entry_of[i]]);
    }
    CAPTURE(trial);
    REQUIRE(in_order);
    REQUIRE(worth == best_by_brute_force(truth, entries));
  }
}

TEST_CASE("Observations are read as an observer would type them") {
  const Scratch scratch;
  const Entries entries = require(read_observations(scratch.write(
      "mine.csv", "Worker;Time (s);Action;Moments;Role;Gloves\n33;12,5;No;4 + 1;RN;yes\n33;20;Rub;IN;;\n")));
  REQUIRE(entries.size() == 2);
  CHECK(entries[0].time_s == 12.5);
  CHECK(entries[0].moments.text() == "1+4");
  CHECK(entries[0].action == kNo);
  CHECK(entries[0].role == Role::Nurse);
  CHECK(entries[0].gloves == true);
  CHECK(entries[1].moments.text() == "in");
  CHECK(!entries[1].gloves);
  CHECK(!read_observations(scratch.write("bad.csv", "time_s,agent,moments,action\n1,33,6,rub\n")));
}

}  // namespace
}  // namespace wardsim
