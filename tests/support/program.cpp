#include "support/program.h"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/wait.h>

#include "base/files.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

std::string shell_word(const std::string& word) {
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "' ";
}

}  // namespace

std::filesystem::path program_path() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "wardsim";
}

Outcome run_command(const std::vector<std::string>& command) {
  const Scratch scratch;
  std::string line = fmt::format("cd {} && ", shell_word(scratch.path()));
  for (const std::string& word : command) line += shell_word(word);
  // NOLINTNEXTLINE(bugprone-command-processor): every word is quoted, and the shell does the redirecting.
  const int status = std::system((line + "</dev/null >out 2>err").c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          require(read_file(scratch.path("out"))), require(read_file(scratch.path("err")))};
}

Outcome run_wardsim(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program_path());
  return run_command(arguments);
}

}  // namespace wardsim
