// A patient who now and then gets up, wheels a drip stand to a point of interest, and is back in bed before
// the next care.
#pragma once

#include <optional>
#include <vector>

#include "base/random.h"
#include "sim/visitors/arrivals.h"
#include "sim/visitors/guest.h"

namespace wardsim::visiting {

class Stroller {
 public:
  /// Walks begin and end within `span`. The bed must have a bedside spot.
  Stroller(const Ward& ward, ZoneId zone, SpotId bedside, const Random& random, const Period& span);

  void think(const Outing& outing);
  /// The next tick at which it has anything to think about.
  Tick wakes() const { return wakes_; }

  ZoneId zone() const { return zone_; }
  const Guest& body() const { return body_; }
  bool is_up() const { return phase_ != Phase::InBed; }
  /// From getting up until lying down.
  bool is_on_feet() const { return is_up() && phase_ != Phase::LyingDown; }
  /// How far the drip stand has come from its place by the bed to the hand, from 0 to 1.
  float grip(Tick now) const;

 private:
  enum class Phase { InBed, GettingUp, Going, Looking, Returning, LyingDown };

  void get_up_if_free(const Outing& outing);
  void walk_on(const Outing& outing);
  void turn_back(const Outing& outing);
  void enter(Phase phase, const Outing& outing);
  /// Until the next care, less what it takes to lie down.
  double time_in_hand_s(const Outing& outing) const;

  ZoneId zone_;
  Placement bedside_;  ///< With the back to the bed.
  Random random_;
  double end_s_;
  Guest body_;
  Phase phase_ = Phase::InBed;
  Tick phase_began_ = 0;
  Tick wakes_;
  Liking target_;
  Berth berth_;
  double way_back_s_ = 0;
};

}  // namespace wardsim::visiting
