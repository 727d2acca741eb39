#include "sim/crowd/team.h"

#include <utility>

namespace wardsim::walking {

Team::Team(unsigned size, std::function<void(unsigned)> work) : work_(std::move(work)), meeting_(size) {
  for (unsigned member = 1; member < size; ++member) {
    helpers_.emplace_back([this, member] {
      for (meeting_.arrive_and_wait(); !disbanded_; meeting_.arrive_and_wait()) {
        work_(member);
        meeting_.arrive_and_wait();
      }
    });
  }
}

Team::~Team() {
  disbanded_ = true;
  meeting_.arrive_and_wait();
}

void Team::run() {
  meeting_.arrive_and_wait();
  work_(0);
  meeting_.arrive_and_wait();
}

}  // namespace wardsim::walking
