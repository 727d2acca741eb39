#include "sim/care/cart.h"

#include <algorithm>
#include <cmath>

namespace wardsim {
namespace {

constexpr float kPusherBehindM = 0.43f;
constexpr float kCartAheadM = kCartHandleM + 0.33f - kPusherBehindM;
constexpr float kParkedRadiusM = 0.4f;

Placement cart_of(const Placement& both) { return both.apply(Placement{{kCartAheadM, 0}}); }

bool ring_is_clear(const Polygon& ring, Vec2 point) {
  for (std::size_t i = 0; i < ring.size(); ++i)
    if (distance_to(edge_of(ring, i), point) < kPushingRadiusM + 0.02f) return false;
  return true;
}

bool can_park(const Ward& ward, Vec2 point) {
  const std::optional<RoomId> room = ward.room_at(point);
  const auto is_clear = [&](const FloorPart& part) {
    return ring_is_clear(part.outline, point) && std::ranges::all_of(part.holes, [&](const Polygon& hole) {
             return ring_is_clear(hole, point) && !contains(hole, point);
           });
  };
  const auto blocks_door = [&](const Doorway& door) {
    return door.kind != OpeningKind::Join && distance_to(door.span, point) < 1.3f;
  };
  const auto blocks_spot = [&](const Spot& spot) {
    return spot.room == room &&
           glm::distance(spot.placement.position, point) < kParkedRadiusM + kCartAheadM + 0.3f;
  };
  return room && is_open_area(ward.rooms[*room].use) && std::ranges::none_of(ward.doorways, blocks_door) &&
         std::ranges::none_of(ward.spots, blocks_spot) && std::ranges::all_of(ward.floor.parts, is_clear);
}

}  // namespace

Placement Cart::pusher_of(const Placement& both) { return both.apply(Placement{{-kPusherBehindM, 0}}); }

WardItem Cart::item(const Crowd& crowd, WalkerId walker) const {
  return {kind_, cart_of(body_ ? parked_at_ : crowd.placement(walker))};
}

void Cart::park(Crowd& crowd, WalkerId& walker) {
  parked_at_ = crowd.placement(walker);
  crowd.remove(walker);
  body_ = crowd.add_driven(cart_of(parked_at_), kParkedRadiusM);
  walker = crowd.add(handle());
}

bool Cart::take(Crowd& crowd, WalkerId& walker) {
  const Placement standing = crowd.placement(walker);
  crowd.remove(walker);
  crowd.remove(*std::exchange(body_, std::nullopt));
  if (crowd.is_vacant(parked_at_.position, kPushingRadiusM)) {
    walker = crowd.add(parked_at_, kPushingRadiusM);
    return true;
  }
  body_ = crowd.add_driven(cart_of(parked_at_), kParkedRadiusM);
  walker = crowd.add(standing);
  return false;
}

std::optional<Placement> find_parking(const Ward& ward, const Doorway& door) {
  constexpr float kStepM = 0.4f;
  const Vec2 along = door.span.direction();
  const float by_wall_m = kWallThicknessM / 2 + kPushingRadiusM + 0.04f;
  for (int step = 0; step <= 15; ++step)
    for (const float side : {1.f, -1.f})
      for (const float out_m : {by_wall_m, 3 - kPushingRadiusM}) {
        const Vec2 point = door.span.middle() + along * (side * step * kStepM) - door.inward() * out_m;
        if (can_park(ward, point)) return Placement{point, heading_of(along)};
      }
  return std::nullopt;
}

}  // namespace wardsim
