// Threads that stay between ticks, since starting them would cost more than a tick does.
#pragma once

#include <barrier>
#include <functional>
#include <thread>
#include <vector>

namespace wardsim::walking {

class Team {
 public:
  /// `work` is given each member's number, from 0 to `size` - 1. It must not throw.
  Team(unsigned size, std::function<void(unsigned)> work);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  /// Has every member work once, the caller as member 0, and waits for them all.
  void run();
  std::size_t size() const { return helpers_.size() + 1; }

 private:
  std::function<void(unsigned)> work_;
  std::barrier<> meeting_;
  bool disbanded_ = false;
  std::vector<std::jthread> helpers_;
};

}  // namespace wardsim::walking
