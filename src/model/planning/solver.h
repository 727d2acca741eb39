// A whole job: find a plan quickly, then spend a fixed amount of work on finding a cheaper one.
#pragma once

#include <chrono>
#include <vector>

#include "model/planning/search.h"

namespace wardsim::planning {

struct SolverOptions {
  SearchOptions search;
  std::chrono::duration<double> time_limit{60};
  bool improves = true;  ///< Only a single solution is improved.
};

struct Solution {
  std::vector<Plan> plans;  ///< Cheapest first.
  /// Of the first search. Without a plan, Exhausted proves that there is none, and Going is out of time.
  SearchStatus status = SearchStatus::Going;
  std::size_t explored = 0;
  std::size_t scene_calls = 0;
  std::size_t maps_run = 0;
  std::chrono::duration<double> scene_time{0};
};

Solution solve(const Task& task, const SolverOptions& options);

}  // namespace wardsim::planning
