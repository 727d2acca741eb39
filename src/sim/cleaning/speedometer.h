// The speed of a tool's patch over one unbroken pass.
#pragma once

#include <deque>
#include <optional>

#include "base/geometry.h"

namespace wardsim::cleaning {

/// It is a mean over a fifth of a second, since a pointer moves in jumps that do not keep time with frames.
class Speedometer {
 public:
  struct Reading {
    float speed_mps = 0;
    double path_m = 0;  ///< What has been covered since the reading before.
  };

  /// Nothing is read until the pass has lasted half of that time.
  std::optional<Reading> move_to(Vec3 point, double time_s);
  /// Ends the pass, and reads one that was too short to have been read.
  std::optional<Reading> lift();

  float speed_mps() const;

 private:
  struct Milestone {
    double time_s = 0;
    double path_m = 0;
  };

  Reading read();

  std::deque<Milestone> recent_;
  Vec3 point_{0};
  double read_to_m_ = 0;
};

}  // namespace wardsim::cleaning
