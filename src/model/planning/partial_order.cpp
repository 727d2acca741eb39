#include "model/planning/partial_order.h"

#include <algorithm>

#include "model/planning/scenes.h"

namespace wardsim::planning {
namespace {

/// What a step depends on, its fragment's state nodes included.
struct Dependence {
  std::vector<FactId> facts;
  std::vector<FluentId> fluents;
};

template <class Item>
bool overlap(const std::vector<Item>& some, const std::vector<Item>& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

const Concept& concept_of(const Task& task, const PlanStep& step) {
  const Scene& scene = task.scenes[*step.scene];
  return task.repertoire->scripts[scene.script].map.concepts[scene.readings.size() + step.node];
}

Dependence dependence_of(const Task& task, const PlanStep& step) {
  const Operator& action = task.operators[step.action];
  Dependence needs{action.guard.required};
  needs.facts.insert(needs.facts.end(), action.guard.forbidden.begin(), action.guard.forbidden.end());
  for (const TestId test : action.guard.tests)
    for (const FluentId fluent : task.tests[test].fluents()) needs.fluents.push_back(fluent);
  for (const Update& update : action.updates) update.value.add_fluents(needs.fluents);
  if (!step.scene) return needs;

  const std::vector<Reading>& readings = task.scenes[*step.scene].readings;
  const Concept& node = concept_of(task, step);
  for (const Influence& input : node.inputs)
    if (input.from < readings.size() && readings[input.from].fact)
      needs.facts.push_back(*readings[input.from].fact);
  for (const std::vector<FuzzyClaim>& claims : node.rule)
    for (const FuzzyClaim& claim : claims) readings[claim.node].number.add_fluents(needs.fluents);
  return needs;
}

class Linker {
 public:
  Linker(const Task& task, const Plan& plan) : task_(&task), plan_(&plan) {
    for (const PlanStep& step : plan) {
      needs_.push_back(dependence_of(task, step));
      std::vector<FluentId>& written = writes_.emplace_back();
      for (const Update& update : task.operators[step.action].updates) written.push_back(update.fluent);
    }
  }

  std::optional<LinkKind> kind_between(std::size_t from, std::size_t to) const {
    const auto is_supplied = [&](FactId fact) { return last_to_set(fact, to) == from; };
    if (std::ranges::any_of(needs_[to].facts, is_supplied) || overlap(writes_[from], needs_[to].fluents))
      return LinkKind::Causal;
    if (is_authored(from, to)) return LinkKind::Authored;
    const Operator& earlier = action(from);
    const Operator& later = action(to);
    const bool clashes = overlap(earlier.guard.required, later.deletes) ||
                         overlap(earlier.guard.forbidden, later.adds) ||
                         overlap(earlier.deletes, later.adds) || overlap(earlier.adds, later.deletes) ||
                         overlap(needs_[from].fluents, writes_[to]) || overlap(writes_[from], writes_[to]);
    return clashes ? std::optional(LinkKind::Protective) : std::nullopt;
  }

 private:
  const Operator& action(std::size_t step) const { return task_->operators[(*plan_)[step].action]; }

  std::optional<std::size_t> last_to_set(FactId fact, std::size_t before) const {
    for (std::size_t i = before; i-- > 0;)
      if (std::ranges::count(action(i).adds, fact) + std::ranges::count(action(i).deletes, fact) > 0)
        return i;
    return std::nullopt;
  }

  bool is_authored(std::size_t from, std::size_t to) const {
    const Plan& plan = *plan_;
    if (!std::all_of(plan.begin() + from + 1, plan.begin() + to + 1,
                     [](const PlanStep& step) { return step.continues; }))
      return false;
    const std::size_t source = task_->scenes[*plan[from].scene].readings.size() + plan[from].node;
    return std::ranges::count(concept_of(*task_, plan[to]).inputs, source, &Influence::from) > 0;
  }

  const Task* task_;
  const Plan* plan_;
  std::vector<Dependence> needs_;
  std::vector<std::vector<FluentId>> writes_;
};

std::vector<std::vector<std::string>> grounds_of(const Task& task, const Plan& plan) {
  std::vector<std::vector<std::string>> grounds;
  State state = task.start;
  std::vector<double> values;
  for (const PlanStep& step : plan) {
    std::vector<std::string>& words = grounds.emplace_back();
    if (step.scene && !step.continues) read_states(task.scenes[*step.scene], state, values);
    if (step.scene && !concept_of(task, step).rule.empty())
      for (const FuzzyClaim& claim : strongest(concept_of(task, step).rule, values))
        words.push_back(claim.words);
    state = *task.after(step.action, state);
  }
  return grounds;
}

}  // namespace

std::vector<std::size_t> PartialOrder::ancestors(std::size_t step) const {
  std::vector<bool> leads_there(step + 1);
  leads_there[step] = true;
  // Links are in order of their later step.
  for (std::size_t i = links.size(); i-- > 0;)
    if (links[i].to <= step && leads_there[links[i].to]) leads_there[links[i].from] = true;
  std::vector<std::size_t> steps;
  for (std::size_t i = 0; i < step; ++i)
    if (leads_there[i]) steps.push_back(i);
  return steps;
}

PartialOrder partial_order_of(const Task& task, const Plan& plan) {
  PartialOrder order{.grounds = grounds_of(task, plan)};
  const Linker linker(task, plan);
  for (std::size_t to = 0; to < plan.size(); ++to)
    for (std::size_t from = 0; from < to; ++from)
      if (const std::optional<LinkKind> kind = linker.kind_between(from, to))
        order.links.push_back({from, to, *kind});
  return order;
}

}  // namespace wardsim::planning
