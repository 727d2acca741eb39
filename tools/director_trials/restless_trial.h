// A session with a scripted trainee who keeps changing whom they follow. The tests and director_rates share
// it.
#pragma once

#include <array>
#include <memory>

#include "sim/world.h"

namespace wardsim {

constexpr std::size_t kStagedObjectives = static_cast<std::size_t>(Objective::Weakest);

/// Counted from the journal alone, not from what the director believes.
struct Witnessed {
  std::array<int, kStagedObjectives> objectives{};  ///< Times that each occurred within 15 m of the trainee.
  int met = 0;                                      ///< Opportunities within 15 m, by their outcome.
  int missed = 0;
};

/// A copy of the stage with these objectives.
std::shared_ptr<const Stage> directed(const Stage& stage, std::vector<Objective> objectives);

/// Every 20 to 60 s the trainee turns to someone else who is making a visit, anywhere on the ward.
Witnessed follow_restlessly(const Stage& stage, World& world, double until_s, std::uint64_t seed);

}  // namespace wardsim
