// Threads that stay between ticks, since starting them would cost more than a tick does.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace wardsim::walking {

class Team {
 public:
  /// `work` is given the number of a share, from 0 to `size` - 1. It must not throw.
  Team(unsigned size, std::function<void(unsigned)> work);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  /// Has every share done once. The caller works too, and takes the share of a helper that is slow to wake,
  /// so a busy machine costs little.
  void run();
  unsigned size() const { return size_; }

 private:
  void help();
  void take_shares(std::unique_lock<std::mutex>& lock);

  unsigned size_;
  std::function<void(unsigned)> work_;
  std::mutex mutex_;
  std::condition_variable offered_;
  std::condition_variable finished_;
  unsigned untaken_ = 0;
  unsigned unfinished_ = 0;
  bool disbanded_ = false;
  std::vector<std::jthread> helpers_;
};

}  // namespace wardsim::walking
