// What counts as an opportunity. docs/scoring.md states both sets of rules.
#pragma once

#include <array>
#include <string_view>

namespace wardsim {

enum class Rules { Who, InOut };

constexpr std::array<std::string_view, 2> kRulesNames = {"who", "in-out"};

}  // namespace wardsim
