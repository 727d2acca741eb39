#include "model/planning/cognitive_map.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wardsim::planning {
namespace {

double trapezoid(const std::array<double, 4>& corners, double value) {
  const auto [rises, full, fades, gone] = corners;
  if (value >= full && value <= fades) return 1;
  if (value > rises && value < full) return (value - rises) / (full - rises);
  return value > fades && value < gone ? (gone - value) / (gone - fades) : 0;
}

double activate(const Concept& node, double own, std::span<const double> values) {
  double sum = 0;
  double most = 0;
  for (const Influence& input : node.inputs) {
    sum += input.weight * values[input.from];
    most += std::max(input.weight, 0.0);
  }
  switch (node.activation) {
    case Activation::Input:
      break;
    case Activation::Sign:
      return sum > 0 ? 1 : 0;
    case Activation::And:
      return sum == most ? 1 : 0;
    case Activation::Or:
      return sum >= 1 ? 1 : 0;
    case Activation::Xor:
      return sum == 1 ? 1 : 0;
    case Activation::Fuzzy:
      return sum == most && degree_of(strongest(node.rule, values), values) >= kFuzzyThreshold ? 1 : 0;
    case Activation::Sigmoid:
      return 1 / (1 + std::exp(-own - sum));
  }
  return own;
}

}  // namespace

double FuzzyClaim::degree(double value) const {
  double result = trapezoid(corners, value);
  for (std::size_t i = hedges.size(); i-- > 0;)
    result = hedges[i] == Hedge::Very  ? result * result
             : hedges[i] == Hedge::Not ? 1 - result
                                       : std::sqrt(result);
  return result;
}

double degree_of(std::span<const FuzzyClaim> claims, std::span<const double> values) {
  double least = 1;
  for (const FuzzyClaim& claim : claims) least = std::min(least, claim.degree(values[claim.node]));
  return least;
}

const std::vector<FuzzyClaim>& strongest(const FuzzyRule& rule, std::span<const double> values) {
  return *std::ranges::max_element(
      rule, {}, [&](const std::vector<FuzzyClaim>& claims) { return degree_of(claims, values); });
}

std::vector<double> CognitiveMap::step(std::span<const double> values) const {
  std::vector<double> next(concepts.size());
  for (std::size_t i = 0; i < next.size(); ++i) next[i] = activate(concepts[i], values[i], values);
  return next;
}

std::vector<double> CognitiveMap::settle(std::vector<double> values, double tolerance) const {
  constexpr int kMostSteps = 100;
  const auto is_still = [&](double before, double after) { return !(std::abs(after - before) > tolerance); };
  for (int i = 0; i < kMostSteps; ++i) {
    const std::vector<double> before = std::exchange(values, step(values));
    if (std::ranges::equal(before, values, is_still)) break;
  }
  return values;
}

}  // namespace wardsim::planning
