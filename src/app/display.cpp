#include "app/display.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <vector>

#include <fmt/core.h>
#include <unistd.h>

#include "base/files.h"

namespace wardsim {

void ensure_display(PixelSize screen) {
  if (const char* display = std::getenv("DISPLAY"); display && *display != 0) return;
  std::vector<std::string> words{"xvfb-run", "--auto-servernum",
                                 fmt::format("--server-args=-screen 0 {}x{}x24", screen.width, screen.height),
                                 std::filesystem::read_symlink("/proc/self/exe")};
  std::istringstream command_line(require(read_file("/proc/self/cmdline")));
  std::string word;
  std::getline(command_line, word, '\0');
  while (std::getline(command_line, word, '\0')) words.push_back(word);
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& each) { return each.data(); });
  execvp(arguments.front(), arguments.data());
  throw Refusal({.message =
                     "there is no display to draw on, and no xvfb-run to make one; install the packages xvfb "
                     "and xauth, or run this from a desktop session"});
}

}  // namespace wardsim
