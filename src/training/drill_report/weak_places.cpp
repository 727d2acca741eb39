#include "training/drill_report/weak_places.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace wardsim {
namespace {

constexpr std::size_t kMostBottlenecks = 5;
constexpr float kCongestionRadiusM = 0.6f;
constexpr float kCellAreaM2 = kCellM * kCellM;

std::vector<CellIndex> cells_round(const CellGrid& grid, CellIndex cell, float radius_m) {
  const Vec2 middle = grid.middle(cell);
  return grid.near({middle, middle + Vec2(1e-3f, 0)}, radius_m);
}

double mean_s(const DrillRuns& all, std::int64_t total_ms) { return total_ms / 1000.0 / all.runs.size(); }

/// For each cell, the sum over those within `radius_m`.
std::vector<std::int64_t> gathered(const CellGrid& grid, const std::vector<std::int64_t>& cells,
                                   float radius_m) {
  std::vector<std::int64_t> sums(cells.size());
  for (CellIndex cell = 0; cell < cells.size(); ++cell)
    if (cells[cell] > 0)
      for (const CellIndex near : cells_round(grid, cell, radius_m)) sums[near] += cells[cell];
  return sums;
}

}  // namespace

std::vector<Bottleneck> worst_bottlenecks(const DrillRuns& all) {
  const CellGrid& grid = all.trial.stage->grid;
  std::vector<std::int64_t> left_ms = all.held_ms;
  std::vector<Bottleneck> worst;
  while (worst.size() < kMostBottlenecks) {
    const std::vector<std::int64_t> sums_ms = gathered(grid, left_ms, kBottleneckRadiusM);
    const auto peak = std::ranges::max_element(sums_ms);
    if (mean_s(all, *peak) < kLeastBottleneckS) break;
    Vec2 middle{0};
    for (const CellIndex cell : cells_round(grid, peak - sums_ms.begin(), kBottleneckRadiusM))
      middle += grid.middle(cell) * static_cast<float>(1.0 * std::exchange(left_ms[cell], 0) / *peak);
    worst.push_back({middle, mean_s(all, *peak)});
  }
  return worst;
}

std::vector<float> congestion_of(const DrillRuns& all) {
  std::vector<float> congestion;
  for (const std::int64_t sum_ms : gathered(all.trial.stage->grid, all.held_ms, kCongestionRadiusM))
    congestion.push_back(mean_s(all, sum_ms) / (kPi * kCongestionRadiusM * kCongestionRadiusM));
  return congestion;
}

SensorCover cover_of(const DrillStage& stage) {
  const auto is_uncovered = [&](CellIndex cell) { return !stage.grid.has(cell, CellTag::Covered); };
  SensorCover cover;
  float whole_m2 = 0;
  float uncovered_m2 = 0;
  for (const RoomId id : stage.ward().rooms.ids()) {
    std::vector<CellIndex> cells = stage.grid.within(stage.ward().rooms[id].outline);
    std::erase_if(cells, [&](CellIndex cell) { return !stage.grid.has(cell, CellTag::Air); });
    const BlindRoom room{id, std::ranges::count_if(cells, is_uncovered) * kCellAreaM2,
                         cells.size() * kCellAreaM2};
    whole_m2 += room.area_m2;
    uncovered_m2 += room.uncovered_m2;
    if (room.uncovered_m2 >= 1) cover.blind.push_back(room);
  }
  cover.share = 1 - uncovered_m2 / std::max(whole_m2, kCellAreaM2);
  std::ranges::stable_sort(cover.blind, std::greater{}, &BlindRoom::uncovered_m2);
  return cover;
}

}  // namespace wardsim
