// The way for a bed or a chair, which must turn to get through doors: A* over position and heading.
#pragma once

#include <span>
#include <vector>

#include "sim/drill/conveyance.h"

namespace wardsim::evacuation {

/// What a conveyance must keep clear of besides the walls.
struct Clutter {
  std::vector<Hull> parked;
  std::vector<Circle> seats;
  std::vector<Segment> closed;

  /// Drops what the hull touches already: it may leave that, and a door cannot shut on it.
  void excuse(const Hull& hull);
  bool bars(const Hull& hull) const;
};

/// Every bed of the ward where it stands, but those that `has_left`, by ZoneId.
std::vector<Hull> beds_at_home(const Ward& ward, const std::vector<bool>& has_left);

/// Poses a few centimetres apart, from `start` until it is through the exit. Empty if it finds no way.
/// `hazard` is a level for each cell, or empty.
std::vector<Placement> plan_manoeuvre(const DrillStage& stage, const Conveyance& conveyance,
                                      const Placement& start, ExitId exit, const Clutter& clutter,
                                      std::span<const float> hazard = {});
/// Likewise, until it is beside a place in the ward, and in no doorway.
std::vector<Placement> plan_manoeuvre_to(const DrillStage& stage, const Conveyance& conveyance,
                                         const Placement& start, CellIndex place, const Clutter& clutter,
                                         std::span<const float> hazard);

}  // namespace wardsim::evacuation
