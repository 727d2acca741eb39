// An assignment: a scenario with its log, its ward and all that they need, in one zip. docs/instructor.md
// gives the layout.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace wardsim {

constexpr std::string_view kAssignmentExtension = ".assignment";
constexpr std::string_view kAssignmentIndex = "assignment.xml";
constexpr int kAssignmentVersion = 1;

/// Its files, on this machine's disk.
struct UnpackedAssignment {
  std::filesystem::path folder;
  std::vector<std::filesystem::path> bases;  ///< Scenarios, each read over the one before.
  std::filesystem::path choices;             ///< The instructor's, read last.
  std::filesystem::path ward;
  std::optional<std::filesystem::path> log;
  std::vector<std::filesystem::path> content;
};

/// By its first bytes, since a course site may change its name.
bool is_packed(const std::filesystem::path& path);

/// Into a folder of the cache that is named after its bytes. Nothing is ever written outside that.
Result<UnpackedAssignment> unpack_assignment(const std::filesystem::path& path);

}  // namespace wardsim
