// What the trainee could see. Only that can be held against them.
#pragma once

#include <array>
#include <vector>

#include "base/tick.h"
#include "sim/snapshot.h"
#include "training/body/obstacles.h"
#include "training/gaze.h"

namespace wardsim {

/// Whether a hand is within 6 m and 45 degrees of the gaze, with nothing fixed between.
bool can_see_hands(const Obstacles& obstacles, const Gaze& gaze, const std::array<Vec3, 2>& hands);

/// The ticks at which each worker's hands could be seen.
class Sightings {
 public:
  explicit Sightings(std::size_t agents) : ticks_(agents) {}

  /// In order of time. A tick that is given again counts once.
  void add(AgentId worker, Tick tick);
  bool has(AgentId worker, Tick tick) const;
  /// At the touch, and for half of the 10 s before it.
  bool witnessed(AgentId worker, Tick touch) const;

 private:
  Table<AgentId, std::vector<Tick>> ticks_;
};

}  // namespace wardsim
