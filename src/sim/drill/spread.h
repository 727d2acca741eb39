// Hazards that spread: a front moves through the air at a steady speed, and behind it the level builds up.
#pragma once

#include <functional>
#include <queue>
#include <span>
#include <tuple>
#include <vector>

#include "sim/drill/barriers.h"

namespace wardsim::evacuation {

class Spread {
 public:
  /// `stage` must outlive it.
  explicit Spread(const DrillStage& stage);

  /// Starts those whose time has come, and moves every front on.
  void advance(double now_s, Barriers& barriers);

  /// The worst hazard's in each cell, from 0 to 1.
  std::span<const float> levels() const { return levels_; }
  /// What a sensor of this kind would read.
  float measure(SensorKind kind, CellIndex cell, double now_s) const;
  /// The places of those that have started.
  const std::vector<Vec2>& sources() const { return sources_; }

 private:
  struct Arrival {
    float time_s = 0;
    float distance_m = 0;
    CellIndex cell = 0;

    bool operator>(const Arrival& other) const {
      return std::tie(time_s, cell) > std::tie(other.time_s, other.cell);
    }
  };

  struct Plume {
    const Danger* danger = nullptr;
    std::vector<Arrival> arrivals;  ///< For each cell; never, at first.
    std::vector<CellIndex> rising;  ///< Reached, and not yet at their final level.
    std::vector<bool> reached;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> front;
    std::vector<Arrival> held;  ///< At closed doors.

    /// With its reach cut to this share.
    float level(CellIndex cell, double now_s, float reach_share = 1) const;
    void offer(const Arrival& arrival);
  };

  void start(Plume& plume, Barriers& barriers);
  void move_front(Plume& plume, double now_s, const Barriers& barriers) const;

  const DrillStage* stage_;
  std::vector<Plume> plumes_;
  std::vector<float> levels_;
  std::vector<Vec2> sources_;
};

}  // namespace wardsim::evacuation
