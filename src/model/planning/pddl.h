// A planning domain and problem, as PDDL gives them. docs/planning.md says which parts of the language are
// read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/id.h"
#include "base/result.h"

namespace wardsim::planning {

using TypeId = Id<struct TypeTag>;
using ObjectId = Id<struct ObjectTag>;
using SymbolId = Id<struct SymbolTag>;
using SchemaId = Id<struct SchemaTag>;

/// A type with its parents, an object with its types, or a parameter with the types that it accepts.
struct Typed {
  std::string name;
  std::vector<TypeId> types;
};

/// A predicate or a numeric function.
struct Symbol {
  std::string name;
  std::size_t arity = 0;
  bool is_numeric = false;
};

/// An object, or the place of a parameter.
struct Term {
  std::uint32_t index = 0;
  bool is_parameter = false;
};

struct Atom {
  SymbolId symbol;
  std::vector<Term> terms;
};

enum class Arithmetic { Number, Fluent, Add, Subtract, Multiply, Divide };

struct Expression {
  Arithmetic kind = Arithmetic::Number;
  double number = 0;
  Atom fluent;
  std::vector<Expression> operands;  ///< Two, or none.
};

/// Each is three places from its opposite.
enum class Relation { Less, AtMost, Equal, AtLeast, Greater, Unequal };

struct Comparison {
  Relation relation = Relation::Equal;
  Expression left;
  Expression right;
};

struct Literal {
  Atom atom;
  bool holds = true;
};

struct Identity {
  Term left;
  Term right;
  bool holds = true;
};

/// All of its parts must hold.
struct Condition {
  std::vector<Literal> literals;
  std::vector<Identity> identities;
  std::vector<Comparison> comparisons;
};

/// Every numeric effect is an assignment: (increase f 1) is read as f = f + 1.
struct Assignment {
  Atom fluent;
  Expression value;
};

/// An action, before objects are put for its parameters.
struct Schema {
  std::string name;
  std::vector<Typed> parameters;
  Condition precondition;
  std::vector<Literal> effects;
  std::vector<Assignment> assignments;
};

struct Domain {
  std::string name;
  Table<TypeId, Typed> types;  ///< The first is "object".
  Table<ObjectId, Typed> constants;
  Table<SymbolId, Symbol> symbols;
  Table<SchemaId, Schema> actions;
};

struct Problem {
  std::string file;
  Table<ObjectId, Typed> objects;  ///< The domain's constants come first.
  std::vector<Atom> facts;
  std::vector<std::pair<Atom, double>> values;
  Condition goal;
  std::optional<SymbolId> cost;   ///< With (:metric minimize (total-cost)); otherwise each action costs 1.
  bool has_other_metric = false;  ///< It is not followed.
};

Result<Domain> parse_domain(std::string_view text, const std::string& file);
Result<Problem> parse_problem(const Domain& domain, std::string_view text, const std::string& file);
Result<Domain> read_domain(const std::filesystem::path& path);
Result<Problem> read_problem(const Domain& domain, const std::filesystem::path& path);

}  // namespace wardsim::planning
