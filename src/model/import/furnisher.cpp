#include "model/import/furnisher.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/import/spaces.h"

namespace wardsim::importing {
namespace {

constexpr float kStandingRoomM = kBodyRadiusM + 0.015f;
/// Half the width of a way that people can walk with ease.
constexpr float kWalkingRoomM = 0.29f;
/// Less than this is rounding.
constexpr float kSliverM2 = 0.004f;

Segment wall_behind(const Placement& placement, float width_m) {
  return {placement.apply(Vec2(0, width_m / 2)), placement.apply(Vec2(0, -width_m / 2))};
}

}  // namespace

Furnisher::Furnisher(const FixtureKinds& kinds, Rings floor)
    : kinds_(&kinds), floor_(std::move(floor)), free_(floor_), walls_(edges_of(floor_)) {}

void Furnisher::add_way_in(const Segment& span, float clear_m) {
  take_wall(span);
  kept_clear_.push_back(band_along(span, 0, clear_m));
  ways_in_.push_back(span.middle() + left_of(span.direction()) * (kWalkingRoomM + 0.05f));
}

bool Furnisher::is_bare_wall(const Placement& placement, float width_m) const {
  constexpr float kOnWallM = 0.02f;
  const Segment back = wall_behind(placement, width_m);
  const auto holds = [&](const Segment& wall) {
    return distance_to(wall, back.a) < kOnWallM && distance_to(wall, back.b) < kOnWallM;
  };
  const Segment inner = wall_behind(placement, width_m - 4 * kOnWallM);
  const auto is_in_the_way = [&](const Segment& other) {
    return std::min({distance_to(other, inner.a), distance_to(other, inner.b),
                     distance_to(inner, other.middle())}) < kOnWallM;
  };
  return std::ranges::any_of(walls_, holds) && std::ranges::none_of(taken_, is_in_the_way);
}

float Furnisher::clearance_m(Vec2 point) const {
  return is_within(free_, point) ? distance_to_edge(free_, point) : 0;
}

bool Furnisher::can_reach_all(const Rings& free, const Polygon& stances) const {
  const auto has_room = [&](Vec2 at) {
    return is_within(free, at) && distance_to_edge(free, at) >= kStandingRoomM;
  };
  if (!std::ranges::all_of(stances, has_room)) return false;
  if (ways_in_.empty()) return true;
  return std::ranges::any_of(parts_of(grown(free, -kWalkingRoomM)), [&](const FloorPart& part) {
    const Rings ways = rings_of(part);
    const auto is_by_the_way = [&](Vec2 at) {
      return is_within(ways, at) || distance_to_edge(ways, at) < 0.12f;
    };
    return std::ranges::all_of(ways_in_, is_by_the_way) && std::ranges::all_of(stances, is_by_the_way);
  });
}

bool Furnisher::add(const std::vector<Piece>& pieces) {
  Rings prints;
  Polygon new_stances;
  for (const Piece& piece : pieces) {
    if (piece.wall_m > 0 && !is_bare_wall(piece.placement, piece.wall_m)) return false;
    const FixtureKind& kind = (*kinds_)[find_kind(*kinds_, piece.kind).value()];
    for (const Solid& solid : kind.solids) {
      const Rings print{footprint_of(solid, piece.placement)};
      if (area_m2(without(print, piece.overlaps ? floor_ : free_)) > kSliverM2 ||
          area_m2(shared(print, kept_clear_)) > kSliverM2)
        return false;
      prints.push_back(print.front());
    }
    for (const Stance& stance : kind.stances)
      if (!stance.optional) new_stances.push_back(piece.placement.apply(stance.placement.position));
  }
  Rings free = prints.empty() ? free_ : without(free_, prints);
  Polygon stances = stances_;
  stances.insert(stances.end(), new_stances.begin(), new_stances.end());
  // What takes up no floor cannot shut out what is there already.
  if (!can_reach_all(free, prints.empty() ? new_stances : stances)) return false;

  free_ = std::move(free);
  stances_ = std::move(stances);
  for (const Piece& piece : pieces) {
    fixtures_.push_back({piece.kind, piece.placement});
    if (piece.wall_m > 0) take_wall(wall_behind(piece.placement, piece.wall_m));
  }
  return true;
}

std::optional<Placement> Furnisher::add_along_walls(const Cost& cost, const Pieces& pieces) {
  constexpr float kStepM = 0.05f;
  std::vector<std::pair<long, Placement>> places;
  for (const Segment& wall : walls_)
    for (int step = 1; step * kStepM < wall.length(); ++step) {
      const Placement place{wall.a + wall.direction() * (step * kStepM),
                            heading_of(left_of(wall.direction()))};
      // Rounded, so that like rooms break their ties alike.
      if (const std::optional<float> price = cost(place))
        places.emplace_back(std::lround(*price * 50), place);
    }
  std::ranges::stable_sort(places, {}, [](const auto& place) { return place.first; });
  for (const auto& [price, place] : places)
    if (add(pieces(place))) return place;
  return std::nullopt;
}

}  // namespace wardsim::importing
