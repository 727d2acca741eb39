// Fuzzy cognitive maps (Kosko), with the gates and fuzzy preconditions of Lourdeaux et al., section IV.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "model/planning/fragment.h"

namespace wardsim::planning {

enum class Hedge {
  Very,     ///< Squares the degree.
  ALittle,  ///< Takes its root.
  Not,      ///< Takes it from 1.
};

/// "Very stressed", of one node.
struct FuzzyClaim {
  std::size_t node = 0;
  std::array<double, 4> corners{};
  std::vector<Hedge> hedges;  ///< As written: the last applies first.
  std::string words;          ///< The term, with "not" if it is denied.

  /// From 0 to 1.
  double degree(double value) const;
};

/// Any one of several alternatives, each of which needs all of its claims.
using FuzzyRule = std::vector<std::vector<FuzzyClaim>>;

/// A rule holds from this degree on.
constexpr double kFuzzyThreshold = 0.5;

/// Of an alternative: the least of its claims'.
double degree_of(std::span<const FuzzyClaim> claims, std::span<const double> values);
/// The alternative with the greatest degree. The rule must have one.
const std::vector<FuzzyClaim>& strongest(const FuzzyRule& rule, std::span<const double> values);

struct Influence {
  std::size_t from = 0;
  double weight = 1;
};

struct Concept {
  Activation activation = Activation::Input;
  std::vector<Influence> inputs;
  FuzzyRule rule;
};

struct CognitiveMap {
  std::vector<Concept> concepts;

  /// Every concept at once, from the values before.
  std::vector<double> step(std::span<const double> values) const;
  /// Steps until no value changes by more than `tolerance`, or 100 times if the map cycles.
  std::vector<double> settle(std::vector<double> values, double tolerance = 0) const;
};

}  // namespace wardsim::planning
