#include "base/paths.h"

#include <initializer_list>
#include <optional>
#include <system_error>

#include <fmt/core.h>

#include "base/platform.h"

namespace wardsim {
namespace {

/// The nearest folder above the program, be it a checkout, a build folder or a prefix, that has `sign`.
std::optional<std::filesystem::path> folder_with(const std::filesystem::path& sign) {
  std::error_code unreadable;
  for (std::filesystem::path folder = own_program(); folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const std::filesystem::path& root : {folder, folder / "share/wardsim"})
      if (std::filesystem::exists(root / sign, unreadable)) return root;
  }
  return std::nullopt;
}

}  // namespace

std::filesystem::path shipped_path(const std::filesystem::path& relative) {
  return folder_with("assets/fixtures.xml").value_or("") / relative;
}

std::optional<std::filesystem::path> baked_art_folder() {
  const std::optional<std::filesystem::path> root = folder_with("baked-art");
  return root ? std::optional(*root / "baked-art") : std::nullopt;
}

std::filesystem::path font_path(std::string_view weight) {
  return std::filesystem::path(WARDSIM_FONT_DIR) / fmt::format("Inter-{}.otf", weight);
}

std::filesystem::path cache_folder() { return user_folder(UserFolder::Cache) / "wardsim"; }

std::filesystem::path config_folder() { return user_folder(UserFolder::Config) / "wardsim"; }

std::filesystem::path data_folder() { return user_folder(UserFolder::Data) / "wardsim"; }

}  // namespace wardsim
