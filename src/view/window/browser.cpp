#include "view/window/browser.h"

#include <string>

#include <SDL_misc.h>

#include "base/text.h"

namespace wardsim {

bool open_in_browser(const std::filesystem::path& file) {
  std::error_code error;
  const std::string url =
      "file://" + percent_encoded(std::filesystem::absolute(file, error).generic_string(), "/.");
  return !error && SDL_OpenURL(url.c_str()) == 0;
}

}  // namespace wardsim
