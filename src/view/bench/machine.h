// What the benchmark ran on.
#pragma once

#include <string>

#include "base/platform.h"

namespace wardsim {

struct BuildFacts {
  std::string version;
  std::string compiler;
  std::string type;  ///< CMake's, such as "Release".
  bool optimised = false;
};

BuildFacts this_build();

}  // namespace wardsim
