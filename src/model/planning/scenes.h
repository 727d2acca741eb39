// The processing of fragments (Lourdeaux et al., section VI.A): from a state to the actions that a scene
// plays.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "model/planning/task.h"

namespace wardsim::planning {

/// A map's outcome depends only on its state nodes, so each is run once and remembered.
class SceneProcessor {
 public:
  /// The task must outlive it.
  explicit SceneProcessor(const Task& task) : task_(&task), memories_(task.repertoire->scripts.size()) {}

  /// The places in the scene's `actions` of those that are activated, in order, as far as they are possible
  /// with its objects. Valid until the next call.
  std::span<const std::size_t> activated(const Scene& scene, const State& state);

  std::size_t calls() const { return calls_; }
  std::size_t maps_run() const { return maps_run_; }

 private:
  const Task* task_;
  std::vector<std::map<std::vector<double>, std::vector<std::size_t>>> memories_;
  std::vector<double> inputs_;
  std::size_t calls_ = 0;
  std::size_t maps_run_ = 0;
};

/// Of the scene's state nodes. One without a value reads as 0.
void read_states(const Scene& scene, const State& state, std::vector<double>& values);

}  // namespace wardsim::planning
