// What the benchmark simulates and draws.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "sim/snapshot.h"
#include "training/gaze.h"
#include "training/setup.h"

namespace wardsim {

class Workload {
 public:
  virtual ~Workload() = default;

  /// One tick.
  virtual void step() = 0;
  virtual std::size_t people() const = 0;
  virtual Snapshot snapshot() const = 0;
  /// The observer's, if there is one.
  virtual Gaze gaze() const = 0;
};

/// `stage` must outlive it.
std::unique_ptr<Workload> make_bustle_workload(const Stage& stage, std::size_t agents, std::uint64_t seed,
                                               bool with_observer);
/// A trainee who follows one visit after another.
std::unique_ptr<Workload> make_session_workload(const SessionSetup& setup);

/// `stage` itself if its ward can hold a bustle of this many. Otherwise one with a generated ward that just
/// can.
std::shared_ptr<const Stage> stage_holding(std::shared_ptr<const Stage> stage, std::size_t agents);

}  // namespace wardsim
