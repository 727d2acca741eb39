#include "model/planning/solver.h"

#include <algorithm>

namespace wardsim::planning {
namespace {

using Clock = std::chrono::steady_clock;

/// For each try at improvement. Counting work rather than time gives every machine the same plan.
constexpr std::uint64_t kWorkOfATry = 25'000'000;

class Solver {
 public:
  Solver(const Task& task, const SolverOptions& options) : task_(&task), options_(&options) {}

  Solution solve() {
    solution_.status = run(options_->search, std::numeric_limits<std::uint64_t>::max());
    if (options_->improves && options_->search.solutions == 1 && !solution_.plans.empty()) improve();
    std::ranges::stable_sort(solution_.plans, {}, [&](const Plan& plan) { return cost_of(*task_, plan); });
    return solution_;
  }

 private:
  /// Restarts with ever more weight on length (Richter, Thayer and Ruml).
  void improve() {
    SearchOptions stricter = options_->search;
    for (const float beta : {0.2f, 0.4f, 0.6f, 0.8f, 1.f}) {
      stricter.beta = beta;
      stricter.bound = cost_of(*task_, solution_.plans.front());
      if (run(stricter, kWorkOfATry) == SearchStatus::Exhausted) return;
    }
  }

  SearchStatus run(const SearchOptions& options, std::uint64_t most_work) {
    constexpr std::size_t kNodesAtATime = 16;
    Search search(*task_, options);
    SearchStatus status = search.advance(0);
    while (status == SearchStatus::Going && search.work() < most_work &&
           Clock::now() - start_ < options_->time_limit)
      status = search.advance(kNodesAtATime);
    if (!search.plans().empty()) solution_.plans = search.plans();
    solution_.explored += search.explored();
    solution_.scene_calls += search.moves().scenes().calls();
    solution_.maps_run += search.moves().scenes().maps_run();
    solution_.scene_time += search.moves().scene_time();
    return status;
  }

  const Task* task_;
  const SolverOptions* options_;
  Clock::time_point start_ = Clock::now();
  Solution solution_;
};

}  // namespace

Solution solve(const Task& task, const SolverOptions& options) { return Solver(task, options).solve(); }

}  // namespace wardsim::planning
