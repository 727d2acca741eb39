// Who comes, when, and what they care for: all drawn from the seed before the first tick.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "base/random.h"
#include "sim/schedule/schedule.h"

namespace wardsim::visiting {

struct Liking {
  PointId point;
  float preference = 1;
};

struct FamilyPlan {
  double arrive_s = 0;
  /// They go home then, or sooner if nothing is left to see.
  double until_s = std::numeric_limits<double>::infinity();
  int size = 1;
  std::vector<Liking> likings;
  std::optional<PointId> bedside;  ///< Of their own patient. They come back to it after every other stop.
  std::uint64_t seed = 0;
};

/// By time of arrival. Those who came before `span` and are still there arrive at its start. Throws a Refusal
/// rather than plan more than two weeks.
std::vector<FamilyPlan> plan_families(const Stage& stage, const Schedule& schedule, std::uint64_t seed,
                                      const Period& span);

/// For some of the points, bedsides apart.
std::vector<Liking> draw_likings(const Ward& ward, Random& random);

bool is_within(const std::vector<Hours>& hours, float hour);

}  // namespace wardsim::visiting
