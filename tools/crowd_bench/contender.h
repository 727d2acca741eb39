// A crowd library, set up on the benchmark's corridors.
#pragma once

#include <memory>

#include "crowd_scenes/trial.h"

namespace wardsim {

/// Everyone turns back at the end of the corridor, so that the crowd keeps its size and its density.
class Contender {
 public:
  virtual ~Contender() = default;

  /// One tick, with all the routing that falls in it. The first gives everyone a goal.
  virtual void step() = 0;
  virtual Placement placement(std::size_t person) const = 0;
};

/// The corridors lie evenly about x = 0.
inline Vec2 other_end(Vec2 goal) { return {-goal.x, goal.y}; }

std::unique_ptr<Contender> make_wardsim_contender(const Trial& trial, unsigned threads);
std::unique_ptr<Contender> make_detour_contender(const Trial& trial);

}  // namespace wardsim
