// From a sequence to a partial order (Lourdeaux et al., section VI.C).
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "model/planning/plan.h"

namespace wardsim::planning {

enum class LinkKind {
  Causal,      ///< The earlier step brings about something that the later one needs.
  Authored,    ///< An arc of the fragment that both come from.
  Protective,  ///< In the other order, one would undo what a step needs.
};

/// Between two places in a plan; `from` is the smaller.
struct Link {
  std::size_t from = 0;
  std::size_t to = 0;
  LinkKind kind = LinkKind::Causal;
};

struct PartialOrder {
  std::vector<Link> links;  ///< At most one for a pair of steps, of the first kind that applies.
  /// For each step with a fuzzy precondition, the terms that made it hold, such as "stressed" and "novice".
  std::vector<std::vector<std::string>> grounds;

  /// All that must come before a step, directly or not, in order.
  std::vector<std::size_t> ancestors(std::size_t step) const;
};

/// Every order of the steps that keeps the links reaches the goal, as `plan` must.
PartialOrder partial_order_of(const Task& task, const Plan& plan);

}  // namespace wardsim::planning
