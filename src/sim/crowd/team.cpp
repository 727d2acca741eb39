#include "sim/crowd/team.h"

#include <utility>

namespace wardsim::walking {

Team::Team(unsigned size, std::function<void(unsigned)> work) : size_(size), work_(std::move(work)) {
  while (helpers_.size() + 1 < size) helpers_.emplace_back([this] { help(); });
}

Team::~Team() {
  const std::scoped_lock lock(mutex_);
  disbanded_ = true;
  offered_.notify_all();
}

void Team::run() {
  std::unique_lock lock(mutex_);
  untaken_ = size_;
  unfinished_ = size_;
  offered_.notify_all();
  take_shares(lock);
  finished_.wait(lock, [this] { return unfinished_ == 0; });
}

void Team::help() {
  std::unique_lock lock(mutex_);
  while (!disbanded_) {
    take_shares(lock);
    offered_.wait(lock, [this] { return disbanded_ || untaken_ > 0; });
  }
}

void Team::take_shares(std::unique_lock<std::mutex>& lock) {
  while (untaken_ > 0) {
    const unsigned share = --untaken_;
    lock.unlock();
    work_(share);
    lock.lock();
    if (--unfinished_ == 0) finished_.notify_one();
  }
}

}  // namespace wardsim::walking
