// The paper's motion path planner: A* with pruning over the tagged cells.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/crowd/network.h"
#include "sim/drill/barriers.h"

namespace wardsim::evacuation {

/// An exit that will do, and what using it costs besides the way there.
struct ExitOffer {
  ExitId exit;
  float toll_m = 0;
};

/// What makes a cell dearer than its length. Either may be empty.
struct Tolls {
  std::span<const float> hazard;        ///< With it, risk areas count too.
  std::span<const std::uint8_t> crowd;  ///< How many people are about each cell.
};

struct Way {
  std::vector<Vec2> corners;  ///< After the start. Each is in sight of the one before.
  std::optional<ExitId> exit;
};

class WayFinder {
 public:
  /// Both must outlive it.
  WayFinder(const DrillStage& stage, const Barriers& barriers);

  /// To the cheapest of them, each of which must be in reach.
  Way to_exit(CellIndex from, std::span<const ExitOffer> offers, const Tolls& tolls);
  /// `to` must be in reach.
  Way to_cell(CellIndex from, CellIndex to, const Tolls& tolls);

  /// What hazards and risk areas add to the cost of a straight line.
  float hazard_toll_m(const Segment& line, std::span<const float> hazard) const;
  /// How many cells the last search opened.
  std::size_t opened() const { return opened_; }

 private:
  struct Node {
    float cost_m = 0;
    CellIndex previous = 0;
    std::uint32_t search = 0;  ///< The rest holds only for this search.
    std::uint16_t failures = 0;
    bool closed = false;
  };

  template <class Aim>
  std::optional<CellIndex> search(CellIndex from, const Aim& aim, const Tolls& tolls, int most_failures);
  template <class Aim>
  CellIndex search_surely(CellIndex from, const Aim& aim, const Tolls& tolls);
  float factor(CellIndex cell, const Tolls& tolls) const;
  float line_cost_m(const Segment& line, const Tolls& tolls) const;
  std::vector<Vec2> corners_to(CellIndex end, const Tolls& tolls) const;

  const DrillStage* stage_;
  const CellGrid* grid_;
  const Barriers* barriers_;
  std::vector<Node> nodes_;
  walking::Frontier frontier_;
  std::uint32_t search_ = 0;
  std::size_t opened_ = 0;
  float cheapest_pruned_m_ = 0;
};

}  // namespace wardsim::evacuation
