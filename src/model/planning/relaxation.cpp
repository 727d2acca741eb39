#include "model/planning/relaxation.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace wardsim::planning {
namespace {

constexpr float kUnmet = std::numeric_limits<float>::infinity();
constexpr std::uint32_t kByNobody = std::numeric_limits<std::uint32_t>::max();

/// False only where it is certain that the update cannot make the test hold.
bool may_help(const Update& update, const Test& test, State& scratch) {
  const bool is_left = test.left.kind == Arithmetic::Fluent && test.right.kind == Arithmetic::Number;
  const bool is_right = test.right.kind == Arithmetic::Fluent && test.left.kind == Arithmetic::Number;
  if (!is_left && !is_right) return true;
  const Formula& value = update.value;
  if (value.kind == Arithmetic::Number) {
    scratch.set(update.fluent, value.number);
    return test.holds(scratch);
  }
  const bool is_step = (value.kind == Arithmetic::Add || value.kind == Arithmetic::Subtract) &&
                       value.operands[0].kind == Arithmetic::Fluent &&
                       value.operands[0].fluent == update.fluent &&
                       value.operands[1].kind == Arithmetic::Number;
  if (!is_step || test.relation == Relation::Equal || test.relation == Relation::Unequal) return true;
  const double step = value.operands[1].number * (value.kind == Arithmetic::Add ? 1 : -1);
  return (test.relation >= Relation::AtLeast) == is_left ? step > 0 : step < 0;
}

}  // namespace

void Relaxation::Lists::add(std::span<const std::uint32_t> list) {
  items.insert(items.end(), list.begin(), list.end());
  ends.push_back(items.size());
}

Relaxation::Relaxation(const Task& task)
    : task_(&task),
      goal_(needs_of(*task.goal)),
      is_goal_(need_of(TestId(task.tests.size()))),
      met_by_(is_goal_.size()),
      used_in_(task.operators.size()) {
  for (const Need need : goal_) is_goal_[need] = 1;
  std::vector<std::vector<std::uint32_t>> wanted_by(is_goal_.size());
  for (const OperatorId id : task.operators.ids()) {
    const std::vector<Need> needs = needs_of(task.operators[id].guard);
    needs_.add(needs);
    fresh_.push_back({task.operators[id].cost, static_cast<std::uint32_t>(needs.size())});
    for (const Need need : needs) wanted_by[need].push_back(id.index());
    if (needs.empty()) unguarded_.push_back(id.index());
  }
  for (const std::vector<std::uint32_t>& operators : wanted_by) wanted_by_.add(operators);

  Table<FluentId, std::vector<TestId>> tests_of(task.fluents.size());
  for (const TestId test : task.tests.ids())
    for (const FluentId fluent : task.tests[test].fluents()) tests_of[fluent].push_back(test);
  State scratch = task.start;
  for (const Operator& action : task.operators) {
    std::vector<Need> met;
    met.reserve(action.adds.size() + action.deletes.size());
    for (const FactId fact : action.adds) met.push_back(fact.index());
    for (const FactId fact : action.deletes) met.push_back(absence_of(fact));
    for (const Update& update : action.updates)
      for (const TestId test : tests_of[update.fluent])
        if (may_help(update, task.tests[test], scratch)) met.push_back(need_of(test));
    std::erase_if(met, [&](Need need) { return wanted_by[need].empty() && is_goal_[need] == 0; });
    meets_.add(met);
  }
}

std::vector<Relaxation::Need> Relaxation::needs_of(const Guard& guard) const {
  std::vector<Need> needs;
  needs.reserve(guard.required.size() + guard.forbidden.size() + guard.tests.size());
  for (const FactId fact : guard.required) needs.push_back(fact.index());
  for (const FactId fact : guard.forbidden) needs.push_back(absence_of(fact));
  for (const TestId test : guard.tests) needs.push_back(need_of(test));
  return needs;
}

std::optional<float> Relaxation::estimate(const State& state) {
  ++estimates_;
  start_from(state);
  return explore() ? std::optional(collect()) : std::nullopt;
}

void Relaxation::start_from(const State& state) {
  progress_ = fresh_;
  costs_.assign(is_goal_.size(), kUnmet);
  queue_.clear();
  work_ += costs_.size() + progress_.size() / 4;
  const auto holds = [&](Need need) {
    if (!wanted_by_[need].empty() || is_goal_[need] != 0) meet(need, 0, kByNobody);
  };
  for (std::size_t i = 0; i < task_->facts.size(); ++i)
    holds(state.has(FactId(i)) ? i : absence_of(FactId(i)));
  for (std::size_t i = 0; i < task_->tests.size(); ++i)
    if (task_->tests[TestId(i)].holds(state)) holds(need_of(TestId(i)));
  for (const std::uint32_t action : unguarded_)
    for (const Need need : meets_[action]) meet(need, fresh_[action].cost, action);
}

inline void Relaxation::meet(Need need, float cost, std::uint32_t by) {
  if (cost >= costs_[need]) return;
  costs_[need] = cost;
  met_by_[need] = by;
  queue_.emplace_back(cost, need);
  std::ranges::push_heap(queue_, std::greater());
}

/// Each need's cost is that of its cheapest operator, plus the costs of that operator's needs.
bool Relaxation::explore() {
  constexpr std::uint64_t kWorkOfANeed = 25;
  std::size_t goals_left = goal_.size();
  while (goals_left > 0 && !queue_.empty()) {
    std::ranges::pop_heap(queue_, std::greater());
    const auto [cost, need] = queue_.back();
    queue_.pop_back();
    if (cost > costs_[need]) continue;
    goals_left -= is_goal_[need];
    work_ += kWorkOfANeed + wanted_by_[need].size();
    for (const std::uint32_t action : wanted_by_[need]) {
      Progress& progress = progress_[action];
      progress.cost += cost;
      if (--progress.unmet > 0) continue;
      work_ += meets_[action].size();
      for (const Need met : meets_[action]) meet(met, progress.cost, action);
    }
  }
  return goals_left == 0;
}

float Relaxation::collect() {
  float total = 0;
  for (std::vector<Need> open = goal_; !open.empty();) {
    const std::uint32_t action = met_by_[open.back()];
    open.pop_back();
    if (action == kByNobody || std::exchange(used_in_[action], estimates_) == estimates_) continue;
    total += fresh_[action].cost;
    open.insert(open.end(), needs_[action].begin(), needs_[action].end());
  }
  return total;
}

}  // namespace wardsim::planning
