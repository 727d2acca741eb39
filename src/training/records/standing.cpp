#include "training/records/standing.h"

#include "training/records/choice.h"

namespace wardsim {

void add_by_moment(const Results& results, MomentTallies& tallies) {
  for (const Grade& grade : results.score.grades) {
    if (!grade.opportunity || grade.verdict == Verdict::Unseen) continue;
    for (const Moment moment : results.truth[*grade.opportunity].moments.list())
      tallies[static_cast<std::size_t>(moment)].count(grade.verdict == Verdict::Correct);
  }
}

Result<MomentTallies> recent_tallies(const RecordStore& store, std::string_view trainee) {
  constexpr int kRecentSessions = 10;
  return attempt([&] {
    std::vector<RecordHead> heads = require(choose_heads(store, {.trainee = std::string(trainee)}));
    MomentTallies tallies;
    for (int counted = 0; counted < kRecentSessions && !heads.empty(); heads.pop_back()) {
      const Record record = require(store.load(heads.back().id, WithRecording::No));
      add_by_moment(record.outcome.results, tallies);
      counted += record.outcome.results.score.opportunities > 0 ? 1 : 0;
    }
    return tallies;
  });
}

}  // namespace wardsim
