#include "art/sound/speech_queue.h"

namespace wardsim::sound {

SpeechQueue::SpeechQueue() : worker_([this](const std::stop_token& stop) { work(stop); }) {}

std::future<Samples> SpeechQueue::request(std::string text, const Voice& voice, float within_s) {
  const std::scoped_lock lock(mutex_);
  lines_.emplace_back([text = std::move(text), voice, within_s] { return speak(text, voice, within_s); });
  asked_.notify_one();
  return lines_.back().get_future();
}

void SpeechQueue::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (asked_.wait(lock, stop, [&] { return !lines_.empty(); }) && !stop.stop_requested()) {
    std::packaged_task<Samples()> line = std::move(lines_.front());
    lines_.pop_front();
    lock.unlock();
    line();
    lock.lock();
  }
}

}  // namespace wardsim::sound
