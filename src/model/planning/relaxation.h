// The relaxed-plan heuristic (Hoffmann and Nebel): what it would cost to reach the goal if nothing that held
// could stop holding.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/planning/task.h"

namespace wardsim::planning {

/// Facts, absences of facts and numeric tests are all needs that operators may meet. An operator is taken to
/// meet any test that it might help, so a state is called a dead end only if it is one.
class Relaxation {
 public:
  /// The task must have a goal, and outlive this.
  explicit Relaxation(const Task& task);

  /// Nothing for a dead end.
  std::optional<float> estimate(const State& state);
  /// Whether the last estimate's relaxed plan has this operator.
  bool uses(OperatorId id) const { return used_in_[id.index()] == estimates_; }
  /// Grows with the time that estimates have taken, and is the same on every machine.
  std::uint64_t work() const { return work_; }

 private:
  using Need = std::uint32_t;

  /// Many short lists in one array.
  struct Lists {
    std::vector<std::uint32_t> items;
    std::vector<std::uint32_t> ends{0};

    void add(std::span<const std::uint32_t> list);
    std::span<const std::uint32_t> operator[](std::size_t i) const {
      return {items.data() + ends[i], items.data() + ends[i + 1]};
    }
  };

  struct Progress {
    float cost = 0;
    std::uint32_t unmet = 0;
  };

  std::vector<Need> needs_of(const Guard& guard) const;
  Need absence_of(FactId fact) const { return task_->facts.size() + fact.index(); }
  Need need_of(TestId test) const { return 2 * task_->facts.size() + test.index(); }
  void start_from(const State& state);
  void meet(Need need, float cost, std::uint32_t by);
  bool explore();
  float collect();

  const Task* task_;
  Lists needs_;      ///< By operator.
  Lists meets_;      ///< By operator.
  Lists wanted_by_;  ///< By need.
  std::vector<Need> goal_;
  std::vector<char> is_goal_;
  std::vector<std::uint32_t> unguarded_;
  std::vector<Progress> fresh_;

  // For one estimate.
  std::vector<Progress> progress_;
  std::vector<float> costs_;
  std::vector<std::uint32_t> met_by_;
  std::vector<std::pair<float, Need>> queue_;
  std::vector<std::uint64_t> used_in_;
  std::uint64_t estimates_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace wardsim::planning
