// A problem with objects put for every parameter: the compact form that is searched.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/planning/script.h"

namespace wardsim::planning {

using FactId = Id<struct FactTag>;
using FluentId = Id<struct FluentTag>;
using TestId = Id<struct TestTag>;
using OperatorId = Id<struct OperatorTag>;

/// A bit for each fact, then a word for each fluent. A fluent that has no value is not a number.
class State {
 public:
  State() = default;
  State(std::size_t facts, std::size_t fluents) : words_(fluents + (facts + 63) / 64) {}

  bool has(FactId fact) const { return (words_[fact.index() / 64] >> (fact.index() % 64) & 1) != 0; }
  void set(FactId fact, bool holds) {
    const std::uint64_t bit = std::uint64_t{1} << (fact.index() % 64);
    std::uint64_t& word = words_[fact.index() / 64];
    word = holds ? word | bit : word & ~bit;
  }
  double value(FluentId fluent) const { return std::bit_cast<double>(words_[word_of(fluent)]); }
  void set(FluentId fluent, double number) {
    words_[word_of(fluent)] = std::bit_cast<std::uint64_t>(number + 0.0);
  }

  std::span<const std::uint64_t> words() const { return words_; }
  bool operator==(const State&) const = default;

 private:
  std::size_t word_of(FluentId fluent) const { return words_.size() - 1 - fluent.index(); }

  std::vector<std::uint64_t> words_;
};

struct Formula {
  Arithmetic kind = Arithmetic::Number;
  double number = 0;
  FluentId fluent;
  std::vector<Formula> operands;

  double value(const State& state) const;
  void add_fluents(std::vector<FluentId>& fluents) const;
};

struct Test {
  Relation relation = Relation::Equal;
  Formula left;
  Formula right;

  /// False if either side has no value.
  bool holds(const State& state) const;
  std::vector<FluentId> fluents() const;
};

struct Guard {
  std::vector<FactId> required;
  std::vector<FactId> forbidden;
  std::vector<TestId> tests;
};

struct Update {
  FluentId fluent;
  Formula value;
};

struct Operator {
  SchemaId schema;
  std::vector<ObjectId> arguments;
  Guard guard;
  std::vector<FactId> adds;
  std::vector<FactId> deletes;  ///< None of them is also added.
  std::vector<Update> updates;
  float cost = 1;
  bool is_reserved = false;
};

/// A state node of a script: a fact, or else a number, which may be a constant.
struct Reading {
  std::optional<FactId> fact;
  Formula number;

  double value(const State& state) const { return fact ? (state.has(*fact) ? 1 : 0) : number.value(state); }
};

/// A script with objects put for its parameters.
struct Scene {
  std::size_t script = 0;
  Guard guard;
  std::vector<Reading> readings;
  std::vector<std::optional<OperatorId>> actions;  ///< Absent if it can never be done with these objects.
};

struct GroundAtom {
  SymbolId symbol;
  std::vector<ObjectId> objects;

  auto operator<=>(const GroundAtom&) const = default;
};

/// The domain and the repertoire must outlive it.
struct Task {
  const Domain* domain = nullptr;
  const Repertoire* repertoire = nullptr;
  Table<ObjectId, Typed> objects;
  Table<FactId, GroundAtom> facts;      ///< Those that some action can change.
  Table<FluentId, GroundAtom> fluents;  ///< Likewise, and that matter to some condition.
  Table<TestId, Test> tests;
  Table<OperatorId, Operator> operators;
  std::vector<Scene> scenes;
  State start;
  std::optional<Guard> goal;  ///< Absent if it asks for what is false and cannot change.

  bool holds(const Guard& guard, const State& state) const;
  /// Nothing if the operator cannot be applied.
  std::optional<State> after(OperatorId id, const State& state) const;
  /// "(fly plane1 city0 city1)".
  std::string text(OperatorId id) const;
  std::string text(const GroundAtom& atom) const;
};

/// Refuses a problem that is too large to hold.
Result<Task> ground(const Domain& domain, const Problem& problem, const Repertoire& repertoire);

}  // namespace wardsim::planning
