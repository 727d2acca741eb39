// Everything that changes in one run of a drill. Each system is a few functions of it.
#pragma once

#include <vector>

#include "sim/drill/alarms.h"
#include "sim/drill/evacuee.h"

namespace wardsim::evacuation {

struct Premises {
  /// `drill_stage` must outlive it. It has no people yet.
  Premises(const DrillStage& drill_stage, const RouteCosts& route_costs)
      : stage(drill_stage),
        costs(route_costs),
        crowd(stage.floor, stage.graph),
        barriers(stage),
        spread(stage),
        alarms(stage),
        finder(stage, barriers),
        held_s(stage.grid.count()) {}
  Premises(const Premises&) = delete;
  Premises& operator=(const Premises&) = delete;
  ~Premises() = default;

  double now_s() const { return to_seconds(now); }
  /// It grows whenever a way may have opened for a bed or a chair.
  int situation() const { return barriers.version() + hauls_moved; }

  const DrillStage& stage;
  RouteCosts costs;
  Tick now = 0;
  Crowd crowd;
  Barriers barriers;
  Spread spread;
  Alarms alarms;
  WayFinder finder;
  Table<AgentId, Evacuee> people;
  int hauls_moved = 0;
  std::vector<float> held_s;  ///< By cell.
};

}  // namespace wardsim::evacuation
