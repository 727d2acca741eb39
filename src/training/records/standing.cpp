#include "training/records/standing.h"

#include "training/records/choice.h"
#include "training/scoring/review.h"

namespace wardsim {

void add_by_moment(const Results& results, MomentTallies& tallies) {
  const MomentReviews reviews = review_moments(results.score.grades, results.truth, results.observations);
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    tallies[i].right += reviews[i].correct.right;
    tallies[i].total += reviews[i].correct.total;
  }
}

Result<MomentTallies> recent_tallies(const RecordStore& store, std::string_view trainee) {
  constexpr int kRecentSessions = 10;
  return attempt([&] {
    std::vector<RecordHead> heads = require(choose_heads(store, {.trainee = std::string(trainee)}));
    MomentTallies tallies;
    for (int counted = 0; counted < kRecentSessions && !heads.empty(); heads.pop_back()) {
      const Result<Record> record = store.load(heads.back().id, WithRecording::No);
      if (!record) continue;
      add_by_moment(record->outcome.results, tallies);
      counted += record->outcome.results.score.opportunities > 0 ? 1 : 0;
    }
    return tallies;
  });
}

}  // namespace wardsim
