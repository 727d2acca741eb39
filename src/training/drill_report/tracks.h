// Where everyone went in one run of a drill.
#pragma once

#include <string>
#include <vector>

#include "sim/drill/drill_world.h"

namespace wardsim {

constexpr double kUsualTracksHz = 5;

class DrillTracks {
 public:
  DrillTracks() : DrillTracks(kUsualTracksHz) {}
  explicit DrillTracks(double rate_hz);

  /// At every tick from the first. It looks only when a sample is due.
  void note(const Drill& drill, const DrillWorld& world);

  /// tracks.csv, of those on foot.
  const std::string& csv() const { return csv_; }
  /// Each person's way from when they knew of the danger, on wheels or not.
  const Table<AgentId, std::vector<Vec2>>& trails() const { return trails_; }

 private:
  double rate_hz_;
  int samples_ = 0;
  std::string csv_;
  Table<AgentId, std::vector<Vec2>> trails_;
};

}  // namespace wardsim
