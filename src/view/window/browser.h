// Handing a file to the user's own web browser.
#pragma once

#include <filesystem>

namespace wardsim {

/// Returns whether the desktop took it.
bool open_in_browser(const std::filesystem::path& file);

}  // namespace wardsim
