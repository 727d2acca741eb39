#include "app/shipped_inputs.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/paths.h"

namespace wardsim {
namespace {

bool names_input(const CLI::Option& option) {
  constexpr std::array kInputFlags{"scenario", "log", "ward", "area", "people", "fragments", "readings"};
  if (option.get_lnames().empty()) return option.get_positional();
  return std::ranges::any_of(kInputFlags, [&](const char* flag) { return option.check_lname(flag); });
}

std::string own_or_shipped(const std::string& name) {
  constexpr std::array kShippedFolders{"scenarios/", "sensorlogs/", "assets/", "docs/examples/"};
  std::error_code unreadable;
  const bool may_be_shipped =
      std::ranges::any_of(kShippedFolders, [&](const char* folder) { return name.starts_with(folder); }) &&
      !std::filesystem::exists(name, unreadable);
  return may_be_shipped && std::filesystem::exists(shipped_path(name), unreadable)
             ? shipped_path(name).string()
             : name;
}

}  // namespace

void accept_shipped_inputs(CLI::App& command) {
  for (CLI::Option* option : command.get_options())
    if (names_input(*option)) option->transform(own_or_shipped);
  for (CLI::App* below : command.get_subcommands([](CLI::App* /*any*/) { return true; }))
    accept_shipped_inputs(*below);
}

}  // namespace wardsim
