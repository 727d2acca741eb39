// Any number of staff, all of whom are always walking or acting: the load that the benchmark times. Each
// walks to a free spot near by, does what is done there, and moves on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/tick.h"
#include "sim/bustle/stations.h"
#include "sim/crowd/crowd.h"
#include "sim/snapshot.h"

namespace wardsim {

/// The most people that a bustle on this ward can have, and still find each of them somewhere to go.
std::size_t bustle_capacity(const Ward& ward);

class Bustle {
 public:
  /// They start spread over the ward, in the middle of things. `stage` must outlive it, and its ward must
  /// have the capacity.
  Bustle(const Stage& stage, std::size_t agents, std::uint64_t seed);

  void step();
  /// People walk round an observer.
  void place_observer(const Placement& placement);
  Snapshot snapshot() const;

 private:
  struct Busybody {
    WalkerId walker;
    SpotId spot;  ///< Where they are, or are going.
    Random random;
    Tick since = 0;  ///< When the walk or the action began.
    Tick until = 0;  ///< When the action ends, or the walk is given up.
    std::optional<Action> action;
  };

  void set_off(Busybody& person);
  void begin_action(Busybody& person);
  Figure figure_of(std::size_t index) const;

  const Stage* stage_;
  Stations stations_;
  Crowd crowd_;
  std::vector<Busybody> people_;
  std::optional<WalkerId> observer_;
  Tick now_ = 0;
};

}  // namespace wardsim
