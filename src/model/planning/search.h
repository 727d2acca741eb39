// Forward search over actions and fragments together (Lourdeaux et al., algorithm 1).
#pragma once

#include <array>
#include <deque>
#include <limits>
#include <queue>
#include <unordered_map>

#include "model/planning/moves.h"
#include "model/planning/relaxation.h"

namespace wardsim::planning {

/// The node with the least  alpha * misfit + beta * cost + estimate  comes next.
struct SearchOptions {
  std::vector<std::string> skills;  ///< See MoveFinder.
  std::optional<int> difficulty;    ///< A scene's misfit is how far its own difficulty is from this.
  float alpha = 1;
  float beta = 0;                                        ///< 0 is greedy; 1 is A*.
  std::size_t solutions = 1;                             ///< No two have the same actions.
  float bound = std::numeric_limits<float>::infinity();  ///< Plans must cost less.
};

enum class SearchStatus {
  Going,
  Done,       ///< It has all the solutions that were asked for.
  Exhausted,  ///< There are no more.
  OutOfRoom,  ///< It holds about a gigabyte.
};

/// It can be run a few nodes at a time, and the result does not depend on how. The task must outlive it.
class Search {
 public:
  Search(const Task& task, SearchOptions options);

  /// Explores up to so many more nodes.
  SearchStatus advance(std::size_t nodes);

  const std::vector<Plan>& plans() const { return plans_; }
  std::size_t explored() const { return explored_; }
  /// Grows with the time taken, and is the same on every machine.
  std::uint64_t work() const { return work_ + (relaxation_ ? relaxation_->work() : 0); }
  const MoveFinder& moves() const { return finder_; }

 private:
  struct Node {
    const State* state = nullptr;
    std::uint32_t parent = 0;
    Move move;
    float cost = 0;
    float misfit = 0;
  };

  /// A child is made and estimated only when its turn comes; until then it has its parent's estimate.
  struct Candidate {
    float priority = 0;
    std::uint32_t order = 0;
    std::uint32_t parent = 0;
    Move move;

    bool operator<(const Candidate& other) const {
      return priority != other.priority ? priority > other.priority : order > other.order;
    }
  };

  struct StateHash {
    std::size_t operator()(const State& state) const;
  };

  SearchStatus status() const;
  Candidate take_candidate();
  void visit(const Candidate& candidate);
  void explore(State state, Node node);
  void offer(Move move, float estimate);
  void keep_plan(const Node& last);
  float misfit_of(Move move) const;
  float score_of(const Node& node) const { return node.cost + options_.alpha * node.misfit; }

  const Task* task_;
  SearchOptions options_;
  MoveFinder finder_;
  std::optional<Relaxation> relaxation_;
  std::deque<Node> nodes_;
  std::unordered_map<State, float, StateHash> best_scores_;
  /// Moves that the relaxed plan has, and the rest. They take turns, with more for the first after progress.
  std::array<std::priority_queue<Candidate>, 2> frontiers_;
  int favour_ = 0;
  float least_estimate_ = std::numeric_limits<float>::infinity();
  std::uint32_t offered_ = 0;
  std::size_t explored_ = 0;
  std::uint64_t work_ = 0;
  std::vector<Plan> plans_;
  std::vector<Move> moves_;
  Plan steps_;
};

}  // namespace wardsim::planning
