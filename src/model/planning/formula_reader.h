// Reads the conditions, effects and typed lists that domains, problems and fragments share. Throws a Refusal.
#pragma once

#include <map>
#include <span>

#include "model/planning/pddl.h"
#include "model/planning/s_expression.h"

namespace wardsim::planning {

/// The place of the row with this name.
template <class Key, class Value>
std::optional<Key> find_named(const Table<Key, Value>& table, std::string_view name) {
  for (std::size_t i = 0; i < table.size(); ++i)
    if (table[Key(i)].name == name) return Key(i);
  return std::nullopt;
}

/// "a b - t c - (either u v) d". Names without a type are objects.
std::vector<Typed> read_typed_list(const Domain& domain, std::span<const SExpression> items);
/// The same, for names that begin with '?'.
std::vector<Typed> read_parameters(const Domain& domain, std::span<const SExpression> items);
std::optional<double> pddl_number(const SExpression& given);

/// Its arguments must outlive it.
class FormulaReader {
 public:
  FormulaReader(const Domain& domain, const Table<ObjectId, Typed>& objects,
                std::span<const Typed> parameters = {});

  std::vector<Term> terms(std::span<const SExpression> given) const;
  /// Of a predicate or a function, whichever it names.
  Atom atom(const SExpression& given) const;
  Atom atom(const SExpression& given, bool numeric) const;
  void add_condition(const SExpression& given, Condition& condition, bool holds = true) const;
  void add_effect(const SExpression& given, Schema& schema) const;

 private:
  Expression expression(const SExpression& given) const;
  bool is_term(const SExpression& given) const;

  const Domain* domain_;
  std::map<std::string_view, Term> terms_;
};

}  // namespace wardsim::planning
