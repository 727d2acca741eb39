#include "training/weakest.h"

#include <algorithm>

namespace wardsim {

Objective weakest_of(const MomentTallies& tallies) {
  using enum Objective;
  return std::ranges::min({Missed3, Missed2, Missed5, Missed1, Missed4}, {}, [&](Objective moment) {
    const Tally& tally = tallies[static_cast<std::size_t>(moment)];
    return (tally.right + 1.0) / (tally.total + 2.0);
  });
}

void resolve_weakest(Direction& direction, std::string_view trainee) {
  if (std::erase(direction.objectives, Objective::Weakest) == 0) return;
  const Result<MomentTallies> tallies =
      RecordStore::open().and_then([&](const RecordStore& store) { return recent_tallies(store, trainee); });
  const Objective weakest = weakest_of(tallies.value_or(MomentTallies{}));
  if (std::ranges::count(direction.objectives, weakest) == 0) direction.objectives.push_back(weakest);
}

}  // namespace wardsim
