// Which moments a trainee gets right.
#pragma once

#include <array>
#include <string_view>

#include "base/result.h"
#include "training/records/store.h"

namespace wardsim {

/// Indexed by Moment.
using MomentTallies = std::array<Tally, kMomentNames.size()>;

/// Each opportunity that counted is added under each of its moments, as right if its verdict is `Correct`.
void add_by_moment(const Results& results, MomentTallies& tallies);

/// Over the trainee's last ten finished sessions that had opportunities, so that old faults are forgiven.
Result<MomentTallies> recent_tallies(const RecordStore& store, std::string_view trainee);

}  // namespace wardsim
