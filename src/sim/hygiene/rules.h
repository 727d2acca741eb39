// The rule engine: touches in, opportunities out. docs/scoring.md states the rules.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "model/scenario/rule_set.h"
#include "sim/hygiene/opportunity.h"
#include "sim/hygiene/touch.h"

namespace wardsim {

/// How far either side of a door an action counts, under the in-out rules.
constexpr double kDoorGraceS = 30;

constexpr bool is_crossing(TouchKind kind) { return kind == TouchKind::Enter || kind == TouchKind::Exit; }

/// `touches` may mix workers and come in any order; those at one time keep the order given. The result is in
/// order of time. Under the in-out rules a crossing is settled only by what follows it, up to kDoorGraceS
/// later.
std::vector<Opportunity> find_opportunities(std::span<const Touch> touches, Rules rules);

}  // namespace wardsim
