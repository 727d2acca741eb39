// Runs the built program as a user would. Tests that use it add_dependencies() on wardsim.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wardsim {

struct Outcome {
  int exit_code = 0;  ///< 128 and over for a signal.
  std::string out;
  std::string err;
};

/// build/wardsim.
std::filesystem::path program_path();

/// Runs `command` in an empty folder, and waits for it.
Outcome run_command(const std::vector<std::string>& command);
Outcome run_wardsim(std::vector<std::string> arguments);

}  // namespace wardsim
