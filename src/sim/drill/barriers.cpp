#include "sim/drill/barriers.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wardsim::evacuation {
namespace {

/// A shut door is a row of thin bodies, too close together for anyone to reach the line between them.
constexpr float kPostRadiusM = 0.08f;
constexpr float kPostSpacingM = 0.3f;
constexpr std::uint32_t kUnsurveyed = ~std::uint32_t{0};

}  // namespace

Barriers::Barriers(const DrillStage& stage) : stage_(&stage) { survey(); }

void Barriers::close(DoorwayId doorway) { has_changed_ |= closed_.try_emplace(doorway).second; }

void Barriers::open(DoorwayId doorway, Crowd& crowd) {
  const auto found = closed_.find(doorway);
  if (found == closed_.end()) return;
  for (const WalkerId post : found->second) crowd.remove(post);
  closed_.erase(found);
  has_changed_ = true;
}

void Barriers::add_seat(const Circle& seat) {
  seats_.push_back(seat);
  has_changed_ = true;
}

void Barriers::settle(Crowd& crowd) {
  for (auto& [doorway, posts] : closed_)
    if (posts.empty()) shut(doorway, posts, crowd);
  if (!std::exchange(has_changed_, false)) return;
  ++version_;
  survey();
}

void Barriers::shut(DoorwayId doorway, std::vector<WalkerId>& posts, Crowd& crowd) const {
  const Segment& span = stage_->ward().doorways[doorway].span;
  const int count = static_cast<int>(std::ceil(span.length() / kPostSpacingM));
  const auto place = [&](int post) { return span.a + (span.b - span.a) * ((post + 0.5f) / count); };
  for (int post = 0; post < count; ++post)
    if (!crowd.is_vacant(place(post), kPostRadiusM)) return;
  for (int post = 0; post < count; ++post) posts.push_back(crowd.add_driven({place(post)}, kPostRadiusM));
}

void Barriers::survey() {
  const CellGrid& grid = stage_->grid;
  doors_.assign(grid.count(), false);
  parts_.resize(grid.count());
  for (CellIndex cell = 0; cell < grid.count(); ++cell)
    parts_[cell] = grid.has(cell, CellTag::Walkable) ? kUnsurveyed : 0;
  spans_.clear();
  for (const auto& [doorway, posts] : closed_) {
    spans_.push_back(stage_->ward().doorways[doorway].span);
    for (const CellIndex cell : grid.near(spans_.back(), kBodyRadiusM + kPostRadiusM)) {
      doors_[cell] = true;
      parts_[cell] = 0;
    }
  }
  for (const Circle& seat : seats_)
    if (const std::optional<CellIndex> middle = grid.nearest(seat.centre, CellTag::Air)) {
      const std::vector<float> away_m =
          grid.distances_m({*middle}, CellTag::Air, seat.radius_m + kBodyRadiusM);
      for (CellIndex cell = 0; cell < grid.count(); ++cell)
        if (std::isfinite(away_m[cell])) parts_[cell] = 0;
    }
  std::uint32_t part = 0;
  for (CellIndex cell = 0; cell < grid.count(); ++cell)
    if (parts_[cell] == kUnsurveyed) flood(cell, ++part);
}

void Barriers::flood(CellIndex first, std::uint32_t part) {
  parts_[first] = part;
  for (std::vector<CellIndex> edge{first}; !edge.empty();) {
    const CellIndex cell = edge.back();
    edge.pop_back();
    for (const CellGrid::Step& step : stage_->grid.steps())
      if (parts_[cell + step.offset] == kUnsurveyed) parts_[edge.emplace_back(cell + step.offset)] = part;
  }
}

std::vector<DoorwayId> Barriers::closed() const {
  std::vector<DoorwayId> doorways;
  for (const auto& [doorway, posts] : closed_)
    if (!posts.empty()) doorways.push_back(doorway);
  return doorways;
}

bool Barriers::reaches(CellIndex from, ExitId exit) const {
  return std::ranges::any_of(stage_->exits[exit].cells, [&](CellIndex cell) { return joins(from, cell); });
}

bool Barriers::is_clear(const Segment& line, float radius_m) const {
  return std::ranges::none_of(spans_,
                              [&](const Segment& span) { return intersection(line, span).has_value(); }) &&
         stage_->walls.is_clear(line, radius_m);
}

std::optional<CellIndex> Barriers::foothold(Vec2 point) const {
  const CellGrid& grid = stage_->grid;
  if (is_open(grid.at(point))) return grid.at(point);
  for (const float reach_m : {0.6f, 2.f, 6.f}) {
    std::vector<CellIndex> cells = grid.near({point, point}, reach_m);
    std::erase_if(cells, [&](CellIndex cell) { return !is_open(cell); });
    std::ranges::stable_sort(cells, {},
                             [&](CellIndex cell) { return glm::distance(grid.middle(cell), point); });
    for (const CellIndex cell : cells)
      if (is_clear({point, grid.middle(cell)}, 0)) return cell;
  }
  return std::nullopt;
}

}  // namespace wardsim::evacuation
