// An evacuation, as a pure function of a drill, a seed and any readings that are reported to it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "base/tick.h"
#include "sim/drill/drill_result.h"
#include "sim/drill/drill_stage.h"

namespace wardsim {

class DrillWorld {
 public:
  /// At second 0. `costs` are usually the drill's own.
  DrillWorld(std::shared_ptr<const DrillStage> stage, std::uint64_t seed, const RouteCosts& costs);
  DrillWorld(DrillWorld&& other) noexcept;
  DrillWorld& operator=(DrillWorld&& other) noexcept;
  ~DrillWorld();

  void step();
  Tick now() const;
  /// Whether everyone is out or trapped for good, or the drill's limit has come.
  bool finished() const;
  /// From a live feed. One from the future waits for its time.
  void report(const Reading& reading);

  /// Some tens of microseconds: a run that needs no tracks should not ask.
  DrillSnapshot snapshot() const;
  /// For each cell of the stage's grid, from 0 to 1. It changes once a second, and lasts until the next step.
  std::span<const float> hazard_levels() const;
  /// So far.
  DrillResult result() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace wardsim
