#include "sim/drill/way_finder.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace wardsim::evacuation {
namespace {

// Each adds this many metres to a metre.
constexpr float kRiskAreaToll = 4;
constexpr float kFullHazardToll = 12;
constexpr float kPersonToll = 0.2f;

/// A branch is dropped when it has failed this many times running to come nearer any goal.
constexpr int kMostFailures = 12;
constexpr float kMostLostToPruning = 1.25f;
/// Estimates count a little over, so that of the many equal ways across a grid only one is followed.
constexpr float kEagerness = 1.03f;
/// People aim this far beyond an exit, so that they go through it at full pace.
constexpr float kBeyondExitM = 1.2f;

struct ExitsAim {
  const DrillStage& stage;
  std::span<const ExitOffer> offers;

  float via_m(const ExitOffer& offer, CellIndex cell) const {
    return stage.exits[offer.exit].walk_m[cell] + offer.toll_m;
  }
  const ExitOffer& best(CellIndex cell) const {
    return *std::ranges::min_element(offers, {}, [&](const ExitOffer& offer) { return via_m(offer, cell); });
  }
  float estimate_m(CellIndex cell) const { return via_m(best(cell), cell); }
  bool is_end(CellIndex cell) const {
    return stage.grid.has(cell, CellTag::Exit) && stage.exits[best(cell).exit].walk_m[cell] == 0;
  }
  bool gains(CellIndex from, CellIndex to) const {
    return std::ranges::any_of(offers, [&](const ExitOffer& it) { return via_m(it, to) < via_m(it, from); });
  }
};

struct CellAim {
  const CellGrid& grid;
  CellIndex end;

  float estimate_m(CellIndex cell) const {
    const Vec2 apart = glm::abs(grid.middle(end) - grid.middle(cell));
    return std::max(apart.x, apart.y) + (std::numbers::sqrt2_v<float> - 1) * std::min(apart.x, apart.y);
  }
  bool is_end(CellIndex cell) const { return cell == end; }
  bool gains(CellIndex from, CellIndex to) const { return estimate_m(to) < estimate_m(from); }
};

float hazard_toll(const CellGrid& grid, CellIndex cell, std::span<const float> hazard) {
  return kFullHazardToll * hazard[cell] + (grid.has(cell, CellTag::Risky) ? kRiskAreaToll : 0);
}

/// The sum of `cost_of(cell)` for each metre.
template <class Cost>
float along(const CellGrid& grid, const Segment& line, const Cost& cost_of) {
  const int steps = static_cast<int>(line.length() / kCellM) + 1;
  const Vec2 step = (line.b - line.a) / static_cast<float>(steps);
  float sum = 0;
  for (int i = 0; i < steps; ++i) sum += cost_of(grid.at(line.a + step * (i + 0.5f)));
  return sum * line.length() / steps;
}

}  // namespace

WayFinder::WayFinder(const DrillStage& stage, const Barriers& barriers)
    : stage_(&stage), grid_(&stage.grid), barriers_(&barriers), nodes_(stage.grid.count()) {}

float WayFinder::factor(CellIndex cell, const Tolls& tolls) const {
  float factor = grid_->has(cell, CellTag::Narrow) ? kNarrowCost : 1;
  if (!tolls.hazard.empty()) factor += hazard_toll(*grid_, cell, tolls.hazard);
  if (!tolls.crowd.empty() && tolls.crowd[cell] > 1) factor += kPersonToll * (tolls.crowd[cell] - 1);
  return factor;
}

template <class Aim>
std::optional<CellIndex> WayFinder::search(CellIndex from, const Aim& aim, const Tolls& tolls,
                                           int most_failures) {
  nodes_[from] = {.previous = from, .search = ++search_};
  frontier_.clear();
  frontier_.push(0, from);
  while (!frontier_.empty()) {
    const CellIndex cell = frontier_.pop().node;
    Node& node = nodes_[cell];
    if (node.closed) continue;
    node.closed = true;
    ++opened_;
    if (aim.is_end(cell)) return cell;
    node.failures = aim.gains(node.previous, cell) ? 0 : nodes_[node.previous].failures + 1;
    if (node.failures > most_failures) {
      cheapest_pruned_m_ = std::min(cheapest_pruned_m_, node.cost_m + aim.estimate_m(cell));
      continue;
    }
    for (const CellGrid::Step& step : grid_->steps()) {
      const CellIndex next = cell + step.offset;
      Node& known = nodes_[next];
      if (!barriers_->is_open(next) || (known.search == search_ && known.closed)) continue;
      const float cost_m = node.cost_m + step.length_m * factor(next, tolls);
      if (known.search == search_ && cost_m >= known.cost_m) continue;
      known = {cost_m, cell, search_};
      frontier_.push(cost_m + kEagerness * aim.estimate_m(next), next);
    }
  }
  return std::nullopt;
}

/// Pruning can lose the only way, or the only one round a fire. Then the search is made again without it.
template <class Aim>
CellIndex WayFinder::search_surely(CellIndex from, const Aim& aim, const Tolls& tolls) {
  opened_ = 0;
  cheapest_pruned_m_ = walking::kNoRouteM;
  const std::optional<CellIndex> end = search(from, aim, tolls, kMostFailures);
  if (end && nodes_[*end].cost_m + aim.estimate_m(*end) <= kMostLostToPruning * cheapest_pruned_m_)
    return *end;
  return search(from, aim, tolls, std::numeric_limits<int>::max()).value();
}

Way WayFinder::to_exit(CellIndex from, std::span<const ExitOffer> offers, const Tolls& tolls) {
  const ExitsAim aim{*stage_, offers};
  const CellIndex end = search_surely(from, aim, tolls);
  Way way{corners_to(end, tolls), aim.best(end).exit};
  // Few places are aimed at, since the crowd keeps a tree of routes for each.
  const Doorway& exit = stage_->doorway(*way.exit);
  const float aside_m = std::trunc(glm::dot(way.corners.back() - exit.span.middle(), exit.span.direction()));
  const Vec2 beyond = exit.span.middle() + exit.span.direction() * aside_m - exit.inward() * kBeyondExitM;
  if (barriers_->is_clear({way.corners.back(), beyond}, kBodyRadiusM / 2)) way.corners.push_back(beyond);
  return way;
}

Way WayFinder::to_cell(CellIndex from, CellIndex to, const Tolls& tolls) {
  return {corners_to(search_surely(from, CellAim{*grid_, to}, tolls), tolls)};
}

float WayFinder::hazard_toll_m(const Segment& line, std::span<const float> hazard) const {
  return along(*grid_, line, [&](CellIndex cell) { return hazard_toll(*grid_, cell, hazard); });
}

float WayFinder::line_cost_m(const Segment& line, const Tolls& tolls) const {
  return along(*grid_, line, [&](CellIndex cell) {
    return barriers_->is_open(cell) ? factor(cell, tolls) : walking::kNoRouteM;
  });
}

/// Straightens the chain of cells wherever a line is clear and no dearer.
std::vector<Vec2> WayFinder::corners_to(CellIndex end, const Tolls& tolls) const {
  constexpr std::size_t kStride = 3;
  constexpr float kSlack = 1.02f;
  std::vector<CellIndex> chain{end};
  while (nodes_[chain.back()].previous != chain.back()) chain.push_back(nodes_[chain.back()].previous);
  std::ranges::reverse(chain);
  const auto is_straight = [&](std::size_t from, std::size_t to) {
    const Segment line{grid_->middle(chain[from]), grid_->middle(chain[to])};
    return line_cost_m(line, tolls) <=
               kSlack * (nodes_[chain[to]].cost_m - nodes_[chain[from]].cost_m) + kCellM &&
           stage_->walls.is_clear(line, kBodyRadiusM);
  };
  const std::size_t last = chain.size() - 1;
  std::vector<Vec2> corners;
  std::size_t from = 0;
  do {
    std::size_t to = std::min(from + 1, last);
    while (to < last && is_straight(from, std::min(to + kStride, last))) to = std::min(to + kStride, last);
    while (to < last && is_straight(from, to + 1)) ++to;
    corners.push_back(grid_->middle(chain[to]));
    from = to;
  } while (from < last);
  return corners;
}

}  // namespace wardsim::evacuation
