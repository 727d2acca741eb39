// A program that runs beside a test, with its output in files.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/scratch.h"

namespace wardsim {

class Process {
 public:
  explicit Process(std::vector<std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Ends it, if it is still running.
  ~Process();

  std::string out() const;
  std::string err() const;
  /// Nothing while it runs; 128 and over for a signal.
  std::optional<int> exit_code();

  /// Throws, with what the program said, if it ends first or if even a very slow machine would have got
  /// there.
  void wait_until(const std::string& what, const std::function<bool()>& condition);

 private:
  Scratch scratch_;
  pid_t id_ = 0;
  std::optional<int> exit_code_;
};

}  // namespace wardsim
