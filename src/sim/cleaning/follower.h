// Follows one stroke along a segment, an arc or a curve (Liu et al., section IV B). Points are local to the
// area's component.
#pragma once

#include "model/cleaning/area.h"

namespace wardsim::cleaning {

/// For a point, that is all there is to cleaning it.
bool is_at_start(const Area& area, Vec3 point);

class Follower {
 public:
  enum class Outcome { Following, Deviated, Paused, Done };

  /// `area` must outlive it.
  Follower(const Area& area, double time_s) : area_(&area), moved_at_s_(time_s) {}

  /// Each point must be a short step from the one before.
  Outcome follow(Vec3 point, double time_s, float pause_s);

  /// The furthest that it has come, from 0 to 1.
  float share() const;
  /// Until then, waiting is no pause, and leaving is only a false start.
  bool is_under_way() const;

 private:
  const Area* area_;
  float progress_m_ = 0;
  float furthest_m_ = 0;
  float moved_to_m_ = 0;
  double moved_at_s_;
};

}  // namespace wardsim::cleaning
