// One drill, run with many seeds.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/parallel.h"
#include "training/drill_report/tracks.h"

namespace wardsim {

constexpr int kMostDrillRuns = 10'000;

/// What decides a run.
struct DrillTrial {
  std::shared_ptr<const DrillStage> stage;
  std::uint64_t seed = 1;
  RouteCosts costs;
};

/// Someone who had not got out when a run ended.
struct Straggler {
  AgentId person;
  Vec2 place{0};
};

struct DrillRun {
  DrillResult result;  ///< Without its cells, which DrillRuns adds up.
  std::vector<Straggler> stragglers;
};

struct DrillRuns {
  /// As the world stands, as the run at `index`. The order of the calls makes no difference.
  void take(std::size_t index, const DrillWorld& world);

  const Drill& drill() const { return trial.stage->drill; }

  DrillTrial trial;  ///< Of the first run. Each of the others has the next seed.
  std::vector<DrillRun> runs;
  /// For each cell, over all runs. Whole numbers add up alike in any order.
  std::vector<std::int64_t> held_ms;
  DrillTracks tracks;  ///< Of the first run.
};

struct RunOptions {
  int runs = 1;
  double tracks_hz = kUsualTracksHz;
  std::optional<unsigned> threads;  ///< At most. Otherwise every core is used.
};

DrillRuns run_drill(const DrillTrial& trial, const RunOptions& options, const Progress& progress);

/// The same seeds with each other choice of route costs.
std::vector<DrillRuns> run_alternatives(const DrillTrial& trial, const RunOptions& options,
                                        const Progress& progress);

}  // namespace wardsim
