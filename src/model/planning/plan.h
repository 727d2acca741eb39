// A sequence of actions, and where each came from.
#pragma once

#include <optional>
#include <vector>

#include "model/planning/task.h"

namespace wardsim::planning {

struct PlanStep {
  OperatorId action;
  std::optional<std::size_t> scene;  ///< In the task, if the action is part of one.
  std::size_t node = 0;              ///< Its place in the scene's `actions`.
  bool continues = false;            ///< It is from the same playing of the scene as the step before.
};

using Plan = std::vector<PlanStep>;

float cost_of(const Task& task, const Plan& plan);

/// Whether each action can be applied in turn, and the last leaves the goal true.
bool reaches_goal(const Task& task, const Plan& plan);

/// Without the actions that turn out not to be needed (Nakhost and Müller's action elimination). Scenes with
/// reserved actions are the author's intent, so a plan with one is left as it is.
Plan without_detours(const Task& task, Plan plan);

}  // namespace wardsim::planning
