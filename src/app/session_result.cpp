#include "app/session_result.h"

#include <fmt/core.h>

#include "app/console.h"
#include "model/scenario/teaching.h"

namespace wardsim {
namespace {

std::string tallies_of(const Record& record) {
  if (is_cleaning(record.head)) return record.outcome.criteria.front().finding;
  const SafetyResult& safety = record.outcome.safety;
  if (record.head.facts.mode == name_of(Mode::Safety))
    return fmt::format("{} found, {} missed, {} false flags", safety.count(FindVerdict::Found),
                       safety.count(FindVerdict::Missed), safety.count(FindVerdict::FalseFlag));
  const Score& score = record.outcome.results.score;
  return fmt::format("{} correct, {} wrong moments, {} wrong action, {} missed, {} false entries, {} unseen",
                     score.correct, score.wrong_moments, score.wrong_action, score.missed,
                     score.false_entries, score.unseen);
}

}  // namespace

void print_session_result(const Record& record) {
  const std::string& trainee = record.head.facts.trainee;
  const Attainment& attainment = record.head.attainment;
  const std::string line =
      fmt::format("{}{}score {}, {}: {}\n", trainee, trainee.empty() ? "" : ": ",
                  attainment.score ? fmt::format("{:.3f}", *attainment.score) : "undefined",
                  attainment.passed == true ? "passed" : "not passed", tallies_of(record));
  // No reason to keep the trainee from their debrief.
  if (const Status printed = attempt([&] { print_result(line); }); !printed)
    print_warnings({&printed.error(), 1});
}

}  // namespace wardsim
