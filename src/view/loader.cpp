#include "view/loader.h"

#include <chrono>
#include <utility>

namespace wardsim {

Loader::Loader(const SessionOptions& options, std::optional<SessionSetup> setup) {
  std::packaged_task<Result<Loaded>(std::stop_token)> job(
      [this, options, ready = std::move(setup)](const std::stop_token& stop) {
        return attempt([&] { return load(options, ready, stop); });
      });
  outcome_ = job.get_future();
  thread_ = std::jthread(std::move(job));
}

Loaded Loader::load(const SessionOptions& options, const std::optional<SessionSetup>& setup,
                    const std::stop_token& stop) {
  Loaded loaded{options, setup ? *setup : require(prepare_session(options))};
  loaded.scenery = make_scenery(loaded.setup.stage, [&](std::string_view stage, float done) {
    if (stop.stop_requested()) throw Refusal({.message = "abandoned"});
    const std::scoped_lock lock(mutex_);
    progress_ = {std::string(stage), done};
  });
  return loaded;
}

LoadProgress Loader::progress() const {
  const std::scoped_lock lock(mutex_);
  return progress_;
}

bool Loader::has_ended() const {
  return outcome_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace wardsim
