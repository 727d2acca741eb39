#include "process.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"

namespace wardsim {

Process::Process(std::vector<std::string> command) {
  const int out_file = open(scratch_.path("out").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  const int err_file = open(scratch_.path("err").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  id_ = fork();
  if (id_ == 0) {
    // A test that is killed takes its programs with it.
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(out_file, STDOUT_FILENO);
    dup2(err_file, STDERR_FILENO);
    execvp(arguments.front(), arguments.data());
    _exit(127);
  }
  close(out_file);
  close(err_file);
  if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
}

Process::~Process() {
  if (exit_code()) return;
  kill(id_, SIGTERM);
  waitpid(id_, nullptr, 0);
}

std::string Process::out() const { return require(read_file(scratch_.path("out"))); }
std::string Process::err() const { return require(read_file(scratch_.path("err"))); }

std::optional<int> Process::exit_code() {
  if (int status = 0; !exit_code_ && waitpid(id_, &status, WNOHANG) == id_)
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return exit_code_;
}

void Process::wait_until(const std::string& what, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(7);
  for (;;) {
    const bool too_late = exit_code() || std::chrono::steady_clock::now() > deadline;
    if (condition()) return;
    if (too_late) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  const std::string said = err();
  throw std::runtime_error(fmt::format("never saw {}; the program last said:\n{}", what,
                                       said.substr(said.size() - std::min<std::size_t>(said.size(), 1500))));
}

}  // namespace wardsim
