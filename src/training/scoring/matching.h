// Deciding which entry speaks of which opportunity.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "sim/hygiene/opportunity.h"
#include "training/scoring/observation.h"

namespace wardsim {

constexpr double kEarliestEntryS = -30;
constexpr double kLatestEntryS = 45;

/// Whether an entry at `entry_s` may match an opportunity at `due_s`. Both ends count.
bool is_in_reach(double due_s, double entry_s);

/// Whether the entry has the right moments and the right action.
bool describes(const Observation& entry, const Opportunity& opportunity);

/// For each opportunity, the index of its entry. One to one and in each worker's order, with the most entries
/// correct, then the most matched, then the least difference in time, then the most that could be seen.
std::vector<std::optional<std::size_t>> match_entries(std::span<const Opportunity> truth,
                                                      std::span<const Observation> entries);

}  // namespace wardsim
