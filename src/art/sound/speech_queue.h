// Making speech on a thread of its own, so that no frame waits for it.
#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <string>
#include <thread>

#include "art/sound/samples.h"
#include "art/sound/voice.h"

namespace wardsim::sound {

class SpeechQueue {
 public:
  SpeechQueue();

  /// As speak(). Lines are made in the order asked; those not begun when the queue ends are dropped.
  std::future<Samples> request(std::string text, const Voice& voice, float within_s);

 private:
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::deque<std::packaged_task<Samples()>> lines_;
  std::jthread worker_;  ///< Last, so that it is joined before the rest goes.
};

}  // namespace wardsim::sound
