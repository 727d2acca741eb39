// Reading a session's files and making its art, on a worker thread.
#pragma once

#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "training/setup.h"
#include "view/render/scenery.h"

namespace wardsim {

struct Loaded {
  SessionOptions options;
  SessionSetup setup;
  std::unique_ptr<const Scenery> scenery;
};

struct LoadProgress {
  std::string stage;  ///< Empty while the files are read.
  float done = 0;
};

/// Destroying it abandons the work.
class Loader {
 public:
  /// `setup` saves reading the files again, where that has been done.
  Loader(const SessionOptions& options, std::optional<SessionSetup> setup);

  LoadProgress progress() const;
  bool has_ended() const;
  /// Once, when the work has ended.
  Result<Loaded> take() { return outcome_.get(); }

 private:
  Loaded load(const SessionOptions& options, const std::optional<SessionSetup>& setup,
              const std::stop_token& stop);

  mutable std::mutex mutex_;
  LoadProgress progress_;
  std::future<Result<Loaded>> outcome_;
  std::jthread thread_;  ///< Last, so that it is joined before the rest goes.
};

}  // namespace wardsim
