// Sensor readings from a table of id, value and timestamp, in a file or coming down a pipe.
#pragma once

#include <memory>
#include <vector>

#include "model/drill/drill.h"

namespace wardsim {

struct FeedBatch {
  std::vector<Reading> readings;  ///< In order of time.
  std::vector<Diagnostic> notices;
};

/// All of the drill's feed. A pipe is read until it ends, falls silent or outlasts the drill.
Result<FeedBatch> read_feed(const Drill& drill);

bool has_piped_feed(const Drill& drill);

/// A pipe that is read while the drill is watched.
class LiveFeed {
 public:
  /// `drill` must outlive it, and have a piped feed.
  static Result<LiveFeed> open(const Drill& drill);
  LiveFeed(LiveFeed&& other) noexcept;
  LiveFeed& operator=(LiveFeed&& other) noexcept;
  ~LiveFeed();

  /// What has come since the last call. It never waits, and a bad row is only a notice. Dates and times of
  /// day count from the `now_s` at which the first came.
  FeedBatch take(double now_s);

 private:
  struct Parts;
  explicit LiveFeed(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace wardsim
