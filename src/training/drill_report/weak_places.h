// Where a ward serves an evacuation badly: where people are held up, and where no sensor would notice a fire.
#pragma once

#include <vector>

#include "training/drill_report/runs.h"

namespace wardsim {

constexpr float kBottleneckRadiusM = 1.5f;
constexpr double kLeastBottleneckS = 1;

struct Bottleneck {
  Vec2 place{0};
  double held_s = 0;  ///< Person-seconds within kBottleneckRadiusM, in the mean run.
};

/// The worst five of kLeastBottleneckS or more, worst first. No delay is counted in two of them.
std::vector<Bottleneck> worst_bottlenecks(const DrillRuns& all);

/// For each cell, the person-seconds of the mean run for each square metre round it.
std::vector<float> congestion_of(const DrillRuns& all);

struct BlindRoom {
  RoomId room;
  float uncovered_m2 = 0;
  float area_m2 = 0;
};

struct SensorCover {
  float share = 0;               ///< Of the floor of all rooms.
  std::vector<BlindRoom> blind;  ///< Those with a square metre or more uncovered, the most first.
};

SensorCover cover_of(const DrillStage& stage);

}  // namespace wardsim
