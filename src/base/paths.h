// Where things live, whatever the working directory is.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace wardsim {

/// A file that comes with the program, such as "assets/fixtures.xml" or "scenarios/classic.xml".
std::filesystem::path shipped_path(const std::filesystem::path& relative);

/// The art that the build baked, if it did.
std::optional<std::filesystem::path> baked_art_folder();

/// One weight of Inter, such as "Regular" or "SemiBold".
std::filesystem::path font_path(std::string_view weight);

/// $XDG_CACHE_HOME/wardsim. It may not exist, and may not be writable.
std::filesystem::path cache_folder();
/// $XDG_CONFIG_HOME/wardsim, likewise.
std::filesystem::path config_folder();
/// $XDG_DATA_HOME/wardsim, likewise.
std::filesystem::path data_folder();

}  // namespace wardsim
