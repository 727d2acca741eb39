#include "model/planning/task.h"

#include <algorithm>
#include <cmath>

namespace wardsim::planning {
namespace {

std::string bracketed(const Task& task, const std::string& name, std::span<const ObjectId> objects) {
  std::string text = "(" + name;
  for (const ObjectId object : objects) text += " " + task.objects[object].name;
  return text + ")";
}

}  // namespace

double Formula::value(const State& state) const {
  if (kind == Arithmetic::Number) return number;
  if (kind == Arithmetic::Fluent) return state.value(fluent);
  const double left = operands[0].value(state);
  const double right = operands[1].value(state);
  if (kind == Arithmetic::Divide) return right == 0 ? std::nan("") : left / right;
  return kind == Arithmetic::Add ? left + right : kind == Arithmetic::Subtract ? left - right : left * right;
}

void Formula::add_fluents(std::vector<FluentId>& fluents) const {
  if (kind == Arithmetic::Fluent) fluents.push_back(fluent);
  for (const Formula& operand : operands) operand.add_fluents(fluents);
}

bool Test::holds(const State& state) const {
  const double a = left.value(state);
  const double b = right.value(state);
  if (a < b)
    return relation == Relation::Less || relation == Relation::AtMost || relation == Relation::Unequal;
  if (a > b) return relation >= Relation::AtLeast;
  return a == b && relation >= Relation::AtMost && relation <= Relation::AtLeast;
}

std::vector<FluentId> Test::fluents() const {
  std::vector<FluentId> all;
  left.add_fluents(all);
  right.add_fluents(all);
  return all;
}

bool Task::holds(const Guard& guard, const State& state) const {
  const auto has = [&](FactId fact) { return state.has(fact); };
  return std::ranges::all_of(guard.required, has) && std::ranges::none_of(guard.forbidden, has) &&
         std::ranges::all_of(guard.tests, [&](TestId test) { return tests[test].holds(state); });
}

std::optional<State> Task::after(OperatorId id, const State& state) const {
  const Operator& action = operators[id];
  if (!holds(action.guard, state)) return std::nullopt;
  State next = state;
  for (const FactId fact : action.deletes) next.set(fact, false);
  for (const FactId fact : action.adds) next.set(fact, true);
  for (const Update& update : action.updates) {
    const double value = update.value.value(state);
    if (!std::isfinite(value)) return std::nullopt;
    next.set(update.fluent, value);
  }
  return next;
}

std::string Task::text(OperatorId id) const {
  return bracketed(*this, domain->actions[operators[id].schema].name, operators[id].arguments);
}

std::string Task::text(const GroundAtom& atom) const {
  return bracketed(*this, domain->symbols[atom.symbol].name, atom.objects);
}

}  // namespace wardsim::planning
