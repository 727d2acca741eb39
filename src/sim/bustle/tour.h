// An observer's round of a ward: along the corridors, into a room for a look, and on to another. It takes no
// notice of anyone, so it is the same however many people there are.
#pragma once

#include <cstddef>
#include <vector>

#include "base/tick.h"
#include "model/ward/ward.h"
#include "sim/crowd/crowd.h"

namespace wardsim {

class Tour {
 public:
  /// From the entrance.
  explicit Tour(const Ward& ward);

  void step();
  Placement placement() const { return crowd_.placement(walker_); }

 private:
  static constexpr Tick kLookTicks = 3 * kTicksPerSecond;

  Crowd crowd_;
  WalkerId walker_;
  std::vector<Placement> stops_;
  std::size_t stops_made_ = 0;
  Tick looked_for_ = kLookTicks;
};

}  // namespace wardsim
