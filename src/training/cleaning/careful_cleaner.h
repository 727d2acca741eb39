// A synthetic trainee who does everything by the book, standing only where a person can walk. It shows that
// an exercise can be done, and makes strokes to replay.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "model/cleaning/exercise.h"

namespace wardsim {

struct CleanerHabits {
  std::uint64_t seed = 1;
  double poses_per_s = 60;
  float speed_mps = 0.2f;
  float tremor_deg = 0.4f;  ///< The most that its aim is off, on each axis.
};

struct Demonstration {
  std::vector<cleaning::ToolPose> strokes;
  /// For each area that no place gives a good view of. The strokes leave those out.
  std::vector<Diagnostic> out_of_reach;
};

/// It goes over each area as often as the contact time needs, then dabs what is dry if coverage is marked.
Demonstration clean_carefully(const std::shared_ptr<const cleaning::Exercise>& exercise,
                              const CleanerHabits& habits = {});

}  // namespace wardsim
