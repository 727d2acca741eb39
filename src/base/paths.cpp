#include "base/paths.h"

#include <cstdlib>
#include <system_error>

#include <fmt/core.h>

namespace wardsim {
namespace {

std::filesystem::path user_folder(const char* variable, const char* below_home) {
  if (const char* folder = std::getenv(variable); folder && *folder == '/')
    return std::filesystem::path(folder) / "wardsim";
  const char* home = std::getenv("HOME");
  return std::filesystem::path(home ? home : ".") / below_home / "wardsim";
}

}  // namespace

std::filesystem::path shipped_path(const std::filesystem::path& relative) {
  // The nearest folder above the program that is a checkout or an installation prefix.
  std::error_code error;
  std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", error);
  while (folder.has_relative_path()) {
    folder = folder.parent_path();
    for (const std::filesystem::path& root : {folder, folder / "share/wardsim"})
      if (std::filesystem::exists(root / "assets/fixtures.xml", error)) return root / relative;
  }
  return relative;
}

std::filesystem::path font_path(std::string_view weight) {
  return std::filesystem::path(WARDSIM_FONT_DIR) / fmt::format("Inter-{}.otf", weight);
}

std::filesystem::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }

std::filesystem::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

}  // namespace wardsim
