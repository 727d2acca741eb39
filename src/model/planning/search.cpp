#include "model/planning/search.h"

#include <algorithm>

namespace wardsim::planning {
namespace {

constexpr std::size_t kMostSearchBytes = std::size_t{1} << 30;
constexpr std::uint64_t kWorkOfAMove = 40;

std::vector<OperatorId> sorted_actions(const Plan& plan) {
  std::vector<OperatorId> actions(plan.size());
  std::ranges::transform(plan, actions.begin(), &PlanStep::action);
  std::ranges::sort(actions);
  return actions;
}

}  // namespace

std::size_t Search::StateHash::operator()(const State& state) const {
  const std::span<const std::byte> bytes = std::as_bytes(state.words());
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

Search::Search(const Task& task, SearchOptions options)
    : task_(&task), options_(std::move(options)), finder_(task, options_.skills) {
  if (!task.goal) return;
  relaxation_.emplace(task);
  explore(task.start, {});
}

SearchStatus Search::status() const {
  constexpr std::size_t kBookkeepingBytes = 120;
  if (plans_.size() >= options_.solutions) return SearchStatus::Done;
  const std::size_t waiting = frontiers_[0].size() + frontiers_[1].size();
  if (waiting == 0) return SearchStatus::Exhausted;
  const std::size_t bytes = 2 * waiting * sizeof(Candidate) +
                            nodes_.size() * (task_->start.words().size_bytes() + kBookkeepingBytes);
  return bytes > kMostSearchBytes ? SearchStatus::OutOfRoom : SearchStatus::Going;
}

SearchStatus Search::advance(std::size_t nodes) {
  for (std::size_t i = 0; i < nodes && status() == SearchStatus::Going; ++i) visit(take_candidate());
  return status();
}

Search::Candidate Search::take_candidate() {
  const bool is_helpful = frontiers_[1].empty() || (!frontiers_[0].empty() && favour_ >= 0);
  favour_ += is_helpful ? -1 : 1;
  std::priority_queue<Candidate>& frontier = frontiers_[is_helpful ? 0 : 1];
  const Candidate next = frontier.top();
  frontier.pop();
  return next;
}

float Search::misfit_of(Move move) const {
  if (move.length == 0 || !options_.difficulty) return 0;
  return std::abs(task_->repertoire->scripts[task_->scenes[move.index].script].difficulty -
                  *options_.difficulty);
}

void Search::visit(const Candidate& candidate) {
  work_ += 5 * kWorkOfAMove;
  const Node& parent = nodes_[candidate.parent];
  steps_.clear();
  finder_.add_steps(candidate.move, *parent.state, steps_);
  std::optional<State> state = task_->after(steps_.front().action, *parent.state);
  for (std::size_t i = 1; i < steps_.size() && state; ++i) state = task_->after(steps_[i].action, *state);
  if (!state) return;
  explore(std::move(*state),
          {nullptr, candidate.parent, candidate.move, parent.cost + cost_of(*task_, steps_),
           parent.misfit + misfit_of(candidate.move)});
}

void Search::explore(State state, Node node) {
  constexpr int kFavourForProgress = 1000;
  if (task_->holds(*task_->goal, state)) {
    keep_plan(node);
    return;
  }
  // Pruning: a state goes on only from the best plan that has reached it.
  const auto [known, is_new] = best_scores_.try_emplace(std::move(state), score_of(node));
  if (!is_new && (options_.beta == 0 || score_of(node) >= known->second)) return;
  known->second = score_of(node);
  node.state = &known->first;
  ++explored_;
  const std::optional<float> estimate = relaxation_->estimate(*node.state);
  if (!estimate) return;
  if (*estimate < least_estimate_) {
    least_estimate_ = *estimate;
    favour_ = std::max(favour_, 0) + kFavourForProgress;
  }
  nodes_.push_back(node);
  finder_.find(*node.state, moves_);
  work_ += kWorkOfAMove * moves_.size();
  for (const Move move : moves_) offer(move, *estimate);
}

void Search::offer(Move move, float estimate) {
  const Node& parent = nodes_.back();
  steps_.clear();
  finder_.add_steps(move, *parent.state, steps_);
  const float cost = cost_of(*task_, steps_);
  if (parent.cost + cost >= options_.bound) return;
  const bool is_helpful =
      std::ranges::all_of(steps_, [&](const PlanStep& step) { return relaxation_->uses(step.action); });
  // A move that the relaxed plan has is expected to take its cost off the estimate.
  const float priority = options_.alpha * (parent.misfit + misfit_of(move)) +
                         options_.beta * (parent.cost + cost) + estimate - (is_helpful ? cost : 0);
  frontiers_[is_helpful ? 0 : 1].push(
      {priority, offered_++, static_cast<std::uint32_t>(nodes_.size() - 1), move});
}

void Search::keep_plan(const Node& last) {
  std::vector<const Node*> path;
  if (!nodes_.empty())
    for (const Node* node = &last; node != &nodes_.front(); node = &nodes_[node->parent])
      path.push_back(node);
  Plan plan;
  for (std::size_t i = path.size(); i-- > 0;)
    finder_.add_steps(path[i]->move, *nodes_[path[i]->parent].state, plan);
  plan = without_detours(*task_, std::move(plan));
  const std::vector<OperatorId> actions = sorted_actions(plan);
  if (std::ranges::none_of(plans_, [&](const Plan& other) { return sorted_actions(other) == actions; }))
    plans_.push_back(std::move(plan));
}

}  // namespace wardsim::planning
