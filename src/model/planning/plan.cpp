#include "model/planning/plan.h"

#include <algorithm>

namespace wardsim::planning {

float cost_of(const Task& task, const Plan& plan) {
  float total = 0;
  for (const PlanStep& step : plan) total += task.operators[step.action].cost;
  return total;
}

bool reaches_goal(const Task& task, const Plan& plan) {
  std::optional<State> state = task.start;
  for (const PlanStep& step : plan)
    if (state) state = task.after(step.action, *state);
  return state && task.goal && task.holds(*task.goal, *state);
}

Plan without_detours(const Task& task, Plan plan) {
  if (std::ranges::any_of(plan,
                          [&](const PlanStep& step) { return task.operators[step.action].is_reserved; }))
    return plan;
  State before = task.start;
  for (std::size_t dropped = 0; dropped < plan.size();) {
    // Without one action, and without all that then cannot be done.
    Plan shorter(plan.begin(), plan.begin() + dropped);
    State state = before;
    for (std::size_t i = dropped + 1; i < plan.size(); ++i)
      if (std::optional<State> next = task.after(plan[i].action, state)) {
        state = std::move(*next);
        shorter.push_back({plan[i].action});
      }
    if (task.holds(*task.goal, state))
      plan = std::move(shorter);
    else
      before = *task.after(plan[dropped++].action, before);
  }
  return plan;
}

}  // namespace wardsim::planning
