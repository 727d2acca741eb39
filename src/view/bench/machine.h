// What the benchmark ran on.
#pragma once

#include <string>

namespace wardsim {

struct MachineFacts {
  std::string processor;
  int cores = 0;  ///< That this process may use.
  long memory_mb = 0;
  std::string system;
  std::string kernel;
};

struct BuildFacts {
  std::string version;
  std::string compiler;
  std::string type;  ///< CMake's, such as "Release".
  bool optimised = false;
};

/// Whatever cannot be read is "unknown".
MachineFacts this_machine();
BuildFacts this_build();

}  // namespace wardsim
