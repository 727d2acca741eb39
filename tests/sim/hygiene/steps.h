// Touches from a line of text.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "sim/hygiene/touch.h"

namespace wardsim {

/// Steps such as "area rub patient:A", one a second from 1. A number among them is the time of the next.
inline std::vector<Touch> touches_of(const std::string& steps, const std::string& agent = "w") {
  std::vector<Touch> touches;
  std::istringstream words(steps);
  double time_s = 1;
  for (std::string word; words >> word;) {
    const std::size_t colon = std::min(word.find(':'), word.size());
    const auto* kind = std::ranges::find(kTouchKindNames, word.substr(0, colon));
    if (kind == kTouchKindNames.end())
      time_s = std::stod(word);
    else
      touches.push_back({time_s++, agent, static_cast<TouchKind>(kind - kTouchKindNames.begin()),
                         word.substr(std::min(colon + 1, word.size()))});
  }
  return touches;
}

}  // namespace wardsim
