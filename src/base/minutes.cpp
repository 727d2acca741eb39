#include "base/minutes.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace wardsim {

std::string minutes_and_seconds(double seconds) {
  const long whole = std::lround(std::max(seconds, 0.0));
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace wardsim
