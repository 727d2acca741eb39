// A short time, as people read it.
#pragma once

#include <string>

namespace wardsim {

/// "4:05".
std::string minutes_and_seconds(double seconds);

}  // namespace wardsim
