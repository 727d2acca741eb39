#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "model/planning/task.h"

namespace wardsim::planning {
namespace {

constexpr std::size_t kMostInstances = 1'000'000;
constexpr std::size_t kMostBindings = 30'000'000;

using Binding = std::vector<ObjectId>;

ObjectId object_of(Term term, const Binding& binding) {
  return term.is_parameter ? binding[term.index] : ObjectId(term.index);
}

Binding objects_of(std::span<const Term> terms, const Binding& binding) {
  Binding objects(terms.size());
  std::ranges::transform(terms, objects.begin(), [&](Term term) { return object_of(term, binding); });
  return objects;
}

GroundAtom bound(const Atom& atom, const Binding& binding) {
  return {atom.symbol, objects_of(atom.terms, binding)};
}

/// How many parameters must be bound before the terms are.
std::size_t depth_of(std::span<const Term> terms) {
  std::size_t depth = 0;
  for (const Term term : terms) depth = std::max<std::size_t>(depth, term.is_parameter ? term.index + 1 : 0);
  return depth;
}

/// What actions can change, and which functions a plan's validity can depend on.
class SymbolUse {
 public:
  SymbolUse(const Domain& domain, const Problem& problem, const Repertoire& repertoire)
      : changes_(domain.symbols.size()), matters_(domain.symbols.size()) {
    note(problem.goal);
    for (const Script& script : repertoire.scripts) {
      note(script.precondition);
      for (const Atom& state : script.states) matters_[state.symbol.index()] = true;
    }
    for (const Schema& schema : domain.actions) {
      note(schema.precondition);
      for (const Literal& effect : schema.effects) changes_[effect.atom.symbol.index()] = true;
      for (const Assignment& assignment : schema.assignments)
        changes_[assignment.fluent.symbol.index()] = true;
    }
    for (std::vector<bool> before; before != matters_;) {
      before = matters_;
      for (const Schema& schema : domain.actions)
        for (const Assignment& assignment : schema.assignments)
          if (matters(assignment.fluent.symbol)) note(assignment.value);
    }
  }

  bool changes(SymbolId symbol) const { return changes_[symbol.index()]; }
  bool matters(SymbolId symbol) const { return matters_[symbol.index()]; }

 private:
  void note(const Condition& condition) {
    for (const Comparison& comparison : condition.comparisons) {
      note(comparison.left);
      note(comparison.right);
    }
  }

  void note(const Expression& expression) {
    if (expression.kind == Arithmetic::Fluent) matters_[expression.fluent.symbol.index()] = true;
    for (const Expression& operand : expression.operands) note(operand);
  }

  std::vector<bool> changes_;
  std::vector<bool> matters_;
};

class Grounder {
 public:
  Grounder(const Domain& domain, const Problem& problem, const Repertoire& repertoire)
      : problem_(&problem), use_(domain, problem, repertoire), task_{&domain, &repertoire, problem.objects} {
    for (const Atom& fact : problem.facts) given_[bound(fact, {})] = 1;
    for (const auto& [fluent, value] : problem.values) given_[bound(fluent, {})] = value;
  }

  Task build() {
    for (const SchemaId id : task_.domain->actions.ids()) {
      const Schema& schema = task_.domain->actions[id];
      bind(schema.parameters, schema.precondition,
           [&](const Binding& binding) { add_operator(id, binding); });
    }
    for (std::size_t i = 0; i < task_.repertoire->scripts.size(); ++i) {
      const Script& script = task_.repertoire->scripts[i];
      bind(script.parameters, script.precondition, [&](const Binding& binding) { add_scene(i, binding); });
    }
    bind({}, problem_->goal, [&](const Binding& none) { task_.goal = guard_of(problem_->goal, none); });
    task_.start = State(task_.facts.size(), task_.fluents.size());
    for (const auto& [atom, fact] : facts_) task_.start.set(fact, given_.contains(atom));
    for (const auto& [atom, fluent] : fluents_) task_.start.set(fluent, first_value(atom));
    return std::move(task_);
  }

 private:
  std::vector<ObjectId> objects_for(const Typed& parameter) const {
    const Table<TypeId, Typed>& types = task_.domain->types;
    std::vector<TypeId> accepted = parameter.types;
    const auto is_accepted = [&](TypeId type) { return std::ranges::count(accepted, type) > 0; };
    for (std::size_t i = 0; i < accepted.size(); ++i)
      for (const TypeId type : types.ids())
        if (std::ranges::count(types[type].types, accepted[i]) > 0 && !is_accepted(type))
          accepted.push_back(type);
    std::vector<ObjectId> objects = task_.objects.ids();
    if (!is_accepted(TypeId(0)))
      std::erase_if(objects,
                    [&](ObjectId id) { return std::ranges::none_of(task_.objects[id].types, is_accepted); });
    return objects;
  }

  /// What never changes is checked as soon as its last parameter is bound.
  bool may_hold(const Condition& condition, const Binding& binding) const {
    const auto literal_fails = [&](const Literal& literal) {
      return !use_.changes(literal.atom.symbol) && depth_of(literal.atom.terms) == binding.size() &&
             given_.contains(bound(literal.atom, binding)) != literal.holds;
    };
    const auto identity_fails = [&](const Identity& identity) {
      return depth_of(std::array{identity.left, identity.right}) == binding.size() &&
             (object_of(identity.left, binding) == object_of(identity.right, binding)) != identity.holds;
    };
    return std::ranges::none_of(condition.literals, literal_fails) &&
           std::ranges::none_of(condition.identities, identity_fails);
  }

  template <class Use>
  void bind(std::span<const Typed> parameters, const Condition& condition, const Use& use) {
    std::vector<std::vector<ObjectId>> choices;
    for (const Typed& parameter : parameters) choices.push_back(objects_for(parameter));
    Binding binding;
    extend(choices, condition, binding, use);
  }

  template <class Use>
  void extend(const std::vector<std::vector<ObjectId>>& choices, const Condition& condition, Binding& binding,
              const Use& use) {
    if (++bindings_ > kMostBindings || task_.operators.size() + task_.scenes.size() > kMostInstances)
      throw Refusal(
          {problem_->file, 0,
           fmt::format("the problem is too large: up to {} ground actions and fragments are held, from up "
                       "to {} bindings",
                       kMostInstances, kMostBindings)});
    if (!may_hold(condition, binding)) return;
    if (binding.size() == choices.size()) {
      use(binding);
      return;
    }
    for (const ObjectId object : choices[binding.size()]) {
      binding.push_back(object);
      extend(choices, condition, binding, use);
      binding.pop_back();
    }
  }

  double first_value(const GroundAtom& fluent) const {
    const auto found = given_.find(fluent);
    return found == given_.end() ? std::nan("") : found->second;
  }

  template <class Key>
  static Key intern(GroundAtom atom, std::map<GroundAtom, Key>& known, Table<Key, GroundAtom>& table) {
    const auto [place, is_new] = known.try_emplace(std::move(atom), table.size());
    if (is_new) table.add(place->first);
    return place->second;
  }

  FactId fact_of(const Atom& atom, const Binding& binding) {
    return intern(bound(atom, binding), facts_, task_.facts);
  }

  Formula formula_of(const Atom& fluent, const Binding& binding) {
    if (!use_.changes(fluent.symbol)) return {.number = first_value(bound(fluent, binding))};
    return {.kind = Arithmetic::Fluent, .fluent = intern(bound(fluent, binding), fluents_, task_.fluents)};
  }

  Formula formula_of(const Expression& expression, const Binding& binding) {
    if (expression.kind == Arithmetic::Fluent) return formula_of(expression.fluent, binding);
    Formula formula{expression.kind, expression.number};
    for (const Expression& operand : expression.operands)
      formula.operands.push_back(formula_of(operand, binding));
    const auto is_constant = [](const Formula& operand) { return operand.kind == Arithmetic::Number; };
    return std::ranges::all_of(formula.operands, is_constant) ? Formula{.number = formula.value({})}
                                                              : formula;
  }

  std::optional<Guard> guard_of(const Condition& condition, const Binding& binding) {
    Guard guard;
    for (const Comparison& comparison : condition.comparisons) {
      Test test{comparison.relation, formula_of(comparison.left, binding),
                formula_of(comparison.right, binding)};
      if (!test.fluents().empty())
        guard.tests.push_back(task_.tests.add(std::move(test)));
      else if (!test.holds({}))
        return std::nullopt;
    }
    for (const Literal& literal : condition.literals) {
      if (!use_.changes(literal.atom.symbol)) continue;
      std::vector<FactId>& facts = literal.holds ? guard.required : guard.forbidden;
      if (const FactId fact = fact_of(literal.atom, binding); std::ranges::count(facts, fact) == 0)
        facts.push_back(fact);
    }
    return guard;
  }

  float cost_of(const Schema& schema, const Assignment& assignment, const Binding& binding) {
    const Formula step = assignment.value.kind == Arithmetic::Add
                             ? formula_of(assignment.value.operands[1], binding)
                             : Formula{Arithmetic::Fluent};
    if (step.kind != Arithmetic::Number || step.number < 0)
      throw Refusal({problem_->file, 0,
                     fmt::format("'{}' may only increase total-cost, and by an amount that no action changes",
                                 schema.name)});
    return static_cast<float>(step.number);
  }

  void add_operator(SchemaId id, const Binding& binding) {
    const Schema& schema = task_.domain->actions[id];
    std::optional<Guard> guard = guard_of(schema.precondition, binding);
    if (!guard) return;
    Operator action{.schema = id,
                    .arguments = binding,
                    .guard = std::move(*guard),
                    .cost = problem_->cost ? 0.f : 1.f,
                    .is_reserved = std::ranges::count(task_.repertoire->reserved, id) > 0};
    for (const Literal& effect : schema.effects)
      (effect.holds ? action.adds : action.deletes).push_back(fact_of(effect.atom, binding));
    std::erase_if(action.deletes, [&](FactId fact) { return std::ranges::count(action.adds, fact) > 0; });
    for (const Assignment& assignment : schema.assignments) {
      if (assignment.fluent.symbol == problem_->cost) action.cost += cost_of(schema, assignment, binding);
      if (use_.matters(assignment.fluent.symbol))
        action.updates.push_back(
            {formula_of(assignment.fluent, binding).fluent, formula_of(assignment.value, binding)});
    }
    if (!std::isfinite(action.cost)) return;
    const OperatorId added = task_.operators.add(std::move(action));
    if (!task_.repertoire->scripts.empty()) operators_[{id, binding}] = added;
  }

  Reading reading_of(const Atom& state, const Binding& binding) {
    if (task_.domain->symbols[state.symbol].is_numeric) return {.number = formula_of(state, binding)};
    if (use_.changes(state.symbol)) return {.fact = fact_of(state, binding)};
    return {.number = {.number = given_.contains(bound(state, binding)) ? 1.0 : 0.0}};
  }

  void add_scene(std::size_t index, const Binding& binding) {
    const Script& script = task_.repertoire->scripts[index];
    std::optional<Guard> guard = guard_of(script.precondition, binding);
    if (!guard) return;
    Scene scene{index, std::move(*guard)};
    for (const Atom& state : script.states) scene.readings.push_back(reading_of(state, binding));
    for (const ScriptedAction& action : script.actions) {
      const auto found = operators_.find({action.schema, objects_of(action.terms, binding)});
      scene.actions.push_back(found == operators_.end() ? std::nullopt : std::optional(found->second));
    }
    task_.scenes.push_back(std::move(scene));
  }

  const Problem* problem_;
  SymbolUse use_;
  Task task_;
  std::map<GroundAtom, double> given_;
  std::map<GroundAtom, FactId> facts_;
  std::map<GroundAtom, FluentId> fluents_;
  std::map<std::pair<SchemaId, Binding>, OperatorId> operators_;
  std::size_t bindings_ = 0;
};

}  // namespace

Result<Task> ground(const Domain& domain, const Problem& problem, const Repertoire& repertoire) {
  return attempt([&] { return Grounder(domain, problem, repertoire).build(); });
}

}  // namespace wardsim::planning
