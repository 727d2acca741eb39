#include "view/window/browser.h"

#include <cctype>
#include <string>

#include <SDL_misc.h>
#include <fmt/core.h>

namespace wardsim {

bool open_in_browser(const std::filesystem::path& file) {
  std::error_code error;
  std::string url = "file://";
  for (const unsigned char byte : std::filesystem::absolute(file, error).generic_string())
    url += std::isalnum(byte) != 0 || byte == '/' || byte == '.' ? std::string(1, byte)
                                                                 : fmt::format("%{:02X}", byte);
  return !error && SDL_OpenURL(url.c_str()) == 0;
}

}  // namespace wardsim
