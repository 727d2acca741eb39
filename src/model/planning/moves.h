// What can be done in a state: single actions, and the sequences that scenes play.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "model/planning/plan.h"
#include "model/planning/scenes.h"

namespace wardsim::planning {

struct Move {
  std::uint32_t index = 0;   ///< Of an operator, or of a scene.
  std::uint32_t length = 0;  ///< How many of the scene's activated actions are played; 0 for an operator.
};

/// The task must outlive it.
class MoveFinder {
 public:
  /// Only scenes with one of `skills` are played, or all if there are none.
  MoveFinder(const Task& task, const std::vector<std::string>& skills);

  /// A scene offers its whole sequence, and each beginning of it that is longer than one action.
  void find(const State& state, std::vector<Move>& moves);
  /// Appends the steps of a move that was found in `state`.
  void add_steps(Move move, const State& state, Plan& plan);

  const SceneProcessor& scenes() const { return processor_; }
  /// Spent on finding and processing scenes. Nothing depends on it.
  std::chrono::duration<double> scene_time() const { return scene_time_; }

 private:
  /// Guards, each filed under the one of its facts that the fewest others need.
  struct Index {
    Table<FactId, std::vector<std::uint32_t>> by_fact;
    std::vector<std::uint32_t> others;
  };

  Index file(const std::vector<std::pair<std::uint32_t, const Guard*>>& guards) const;
  template <class Use>
  void for_candidates(const Index& index, const State& state, const Use& use) const;
  void add_scene_moves(std::uint32_t scene, const State& state, std::vector<Move>& moves);

  const Task* task_;
  SceneProcessor processor_;
  Index operators_;
  Index scenes_;
  std::chrono::duration<double> scene_time_{0};
};

}  // namespace wardsim::planning
