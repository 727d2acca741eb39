#include "base/paths.h"

#include <cstdlib>
#include <system_error>

#include <fmt/core.h>

namespace wardsim {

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

std::filesystem::path cache_folder() {
  if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache && *cache == '/')
    return std::filesystem::path(cache) / "wardsim";
  const char* home = std::getenv("HOME");
  return std::filesystem::path(home ? home : ".") / ".cache/wardsim";
}

}  // namespace wardsim
