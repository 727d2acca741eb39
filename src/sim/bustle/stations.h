// Where the people of a bustle can stop, and what they do there.
#pragma once

#include <optional>
#include <vector>

#include "base/random.h"
#include "model/floor/cells.h"
#include "model/motion/motion_input.h"
#include "model/scenario/stage.h"

namespace wardsim {

/// The ward's spots, less any that is too near another for both to be used at once.
std::vector<SpotId> roomy_spots(const Ward& ward);

/// Lends out the roomy spots, each to one person at a time.
class Stations {
 public:
  /// `stage` must outlive it.
  explicit Stations(const Stage& stage);

  /// There must be a free one.
  SpotId take_any(Random& random);
  /// One within a few doors of `from`, unless several tries find them all taken.
  std::optional<SpotId> take_near(SpotId from, Random& random);
  void give_back(SpotId spot) { taken_[spot.index()] = false; }

  /// One of the activities that are done at this spot and need nobody else, from its start.
  Action action_at(SpotId spot, Random& random) const;

 private:
  bool take(SpotId spot);

  const Stage* stage_;
  std::vector<SpotId> spots_;
  Cells cells_;
  std::vector<std::vector<SpotId>> by_cell_;
  Table<SpotId, std::vector<ActivityId>> activities_;
  std::vector<bool> taken_;  ///< By SpotId.
};

/// The first clip of an activity, which must have one.
ClipId clip_of(const Activity& activity);

}  // namespace wardsim
