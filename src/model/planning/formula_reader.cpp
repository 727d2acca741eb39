#include "model/planning/formula_reader.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/names.h"
#include "base/text.h"

namespace wardsim::planning {
namespace {

constexpr std::array<std::string_view, 5> kRelationSigns{"<", "<=", "=", ">=", ">"};
constexpr std::array<std::string_view, 4> kArithmeticSigns{"+", "-", "*", "/"};
/// In the order of the signs.
constexpr std::array<std::string_view, 4> kChangeNames{"increase", "decrease", "scale-up", "scale-down"};

Arithmetic arithmetic_of(std::size_t sign) {
  return static_cast<Arithmetic>(static_cast<std::size_t>(Arithmetic::Add) + sign);
}

std::vector<TypeId> read_type(const Domain& domain, const SExpression& given) {
  if (given.is_list() && given.head() != "either") given.refuse("a type is a name, or (either ...)");
  std::vector<TypeId> types;
  for (const SExpression& each : given.is_list() ? given.tail() : std::span(&given, 1)) {
    const std::optional<TypeId> type = find_named(domain.types, each.name());
    if (!type) each.refuse("there is no type " + cited(each.word));
    types.push_back(*type);
  }
  return types;
}

}  // namespace

std::vector<Typed> read_typed_list(const Domain& domain, std::span<const SExpression> items) {
  std::vector<Typed> list;
  std::size_t untyped = 0;
  for (auto item = items.begin(); item != items.end(); ++item) {
    if (item->name() != "-") {
      list.push_back({item->word, {TypeId(0)}});
      continue;
    }
    if (item + 1 == items.end()) item->refuse("a type must follow '-'");
    const std::vector<TypeId> types = read_type(domain, *++item);
    for (; untyped < list.size(); ++untyped) list[untyped].types = types;
  }
  return list;
}

std::vector<Typed> read_parameters(const Domain& domain, std::span<const SExpression> items) {
  std::vector<Typed> parameters = read_typed_list(domain, items);
  for (const Typed& parameter : parameters) {
    if (!parameter.name.starts_with('?'))
      items.front().refuse(fmt::format("the parameter {} must begin with '?'", cited(parameter.name)));
    if (std::ranges::count(parameters, parameter.name, &Typed::name) > 1)
      items.front().refuse(fmt::format("the parameter {} is given twice", cited(parameter.name)));
  }
  return parameters;
}

std::optional<double> pddl_number(const SExpression& given) {
  double number = 0;
  const char* end = given.word.data() + given.word.size();
  const auto [stop, error] = std::from_chars(given.word.data(), end, number);
  return error == std::errc() && stop == end && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

FormulaReader::FormulaReader(const Domain& domain, const Table<ObjectId, Typed>& objects,
                             std::span<const Typed> parameters)
    : domain_(&domain) {
  for (const ObjectId object : objects.ids()) terms_[objects[object].name] = {object.index()};
  for (std::uint32_t i = 0; i < parameters.size(); ++i) terms_[parameters[i].name] = {i, true};
}

bool FormulaReader::is_term(const SExpression& given) const {
  return !given.is_list() && (terms_.contains(given.word) || given.word.starts_with('?'));
}

std::vector<Term> FormulaReader::terms(std::span<const SExpression> given) const {
  std::vector<Term> all;
  for (const SExpression& each : given) {
    const auto known = terms_.find(each.name());
    if (known == terms_.end())
      each.refuse(fmt::format("there is no {} {}", each.word.starts_with('?') ? "parameter" : "object",
                              cited(each.word)));
    all.push_back(known->second);
  }
  return all;
}

Atom FormulaReader::atom(const SExpression& given) const {
  // A function without arguments may go without its brackets.
  const std::string_view name = given.is_list() ? given.head() : given.word;
  if (const std::optional<SymbolId> symbol = find_named(domain_->symbols, name)) {
    const Symbol& declared = domain_->symbols[*symbol];
    if (!given.is_list() && declared.is_numeric && declared.arity == 0) return {*symbol};
    return {*symbol, terms(given.tail(declared.arity))};
  }
  if (is_listed(name, "or imply forall exists when preference at over oneof probabilistic"))
    given.refuse(fmt::format("({} ...) is not supported", name));
  given.refuse("there is no predicate or function " + cited(name));
}

Atom FormulaReader::atom(const SExpression& given, bool numeric) const {
  Atom found = atom(given);
  const Symbol& symbol = domain_->symbols[found.symbol];
  if (symbol.is_numeric != numeric)
    given.refuse(
        fmt::format("{} is not a {}", cited(symbol.name), numeric ? "numeric function" : "predicate"));
  return found;
}

Expression FormulaReader::expression(const SExpression& given) const {
  constexpr std::size_t kMostOperands = 50;
  if (const std::optional<double> number = pddl_number(given)) return {.number = *number};
  const std::optional<std::size_t> sign =
      given.is_list() ? value_named(kArithmeticSigns, given.head()) : std::nullopt;
  if (!sign) return {.kind = Arithmetic::Fluent, .fluent = atom(given, true)};
  const Arithmetic kind = arithmetic_of(*sign);
  const std::span<const SExpression> operands = given.tail();
  if (kind == Arithmetic::Subtract && operands.size() == 1)
    return {.kind = kind, .operands = {Expression{}, expression(operands.front())}};
  if (operands.size() < 2 || operands.size() > kMostOperands)
    given.refuse(fmt::format("'{}' takes from 2 to {} numbers", given.head(), kMostOperands));
  Expression total = expression(operands.front());
  for (const SExpression& operand : operands.subspan(1))
    total = {.kind = kind, .operands = {std::move(total), expression(operand)}};
  return total;
}

void FormulaReader::add_condition(const SExpression& given, Condition& condition, bool holds) const {
  const std::string_view head = given.head();
  if (head.empty() || head == "and") {
    if (!holds) given.refuse("(not (and ...)) is a disjunction, which is not supported");
    for (const SExpression& part : given.tail()) add_condition(part, condition);
  } else if (head == "not") {
    add_condition(given.tail(1).front(), condition, !holds);
  } else if (head == "=" && is_term(given.tail(2).front())) {
    const std::vector<Term> pair = terms(given.tail());
    condition.identities.push_back({pair[0], pair[1], holds});
  } else if (const std::optional<std::size_t> relation = value_named(kRelationSigns, head)) {
    const std::span<const SExpression> sides = given.tail(2);
    condition.comparisons.push_back({static_cast<Relation>((*relation + (holds ? 0 : 3)) % 6),
                                     expression(sides[0]), expression(sides[1])});
  } else {
    condition.literals.push_back({atom(given, false), holds});
  }
}

void FormulaReader::add_effect(const SExpression& given, Schema& schema) const {
  const std::string_view head = given.head();
  const std::optional<std::size_t> change = value_named(kChangeNames, head);
  if (head.empty() || head == "and") {
    for (const SExpression& part : given.tail()) add_effect(part, schema);
  } else if (head == "not") {
    schema.effects.push_back({atom(given.tail(1).front(), false), false});
  } else if (change || head == "assign") {
    const Atom fluent = atom(given.tail(2)[0], true);
    Expression value = expression(given.tail()[1]);
    if (change)
      value = {.kind = arithmetic_of(*change),
               .operands = {{.kind = Arithmetic::Fluent, .fluent = fluent}, std::move(value)}};
    schema.assignments.push_back({fluent, std::move(value)});
  } else {
    schema.effects.push_back({atom(given, false)});
  }
}

}  // namespace wardsim::planning
