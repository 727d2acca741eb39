#include "sim/visitors/grounds.h"

#include <algorithm>
#include <limits>

namespace wardsim::visiting {
namespace {

constexpr float kNowhereM = std::numeric_limits<float>::max();
constexpr float kElbowRoomM = kBodyRadiusM + 0.04f;
constexpr float kOffSpotM = 0.6f;
constexpr float kOffDoorM = 1;
constexpr float kEyeHeightM = 1.55f;

Placement find_gate(const Ward& ward) {
  Placement gate = ward.entrance;
  float nearest_m = kNowhereM;
  for (const Doorway& doorway : ward.doorways) {
    const float distance_m = distance_to(doorway.span, ward.entrance.position);
    if (doorway.kind != OpeningKind::Exit || distance_m >= nearest_m) continue;
    nearest_m = distance_m;
    gate = {doorway.span.middle() + doorway.inward() * 0.4f, heading_of(doorway.inward())};
  }
  return gate;
}

std::optional<SpotId> find_public_dispenser(const Ward& ward, Vec2 gate) {
  std::optional<SpotId> found;
  float nearest_m = 8;
  for (const Room& room : ward.rooms) {
    if (!is_open_area(room.use)) continue;
    for (const SpotId id : room.spots) {
      const float distance_m = glm::distance(ward.spots[id].placement.position, gate);
      if (ward.spots[id].stance != "dispenser" || distance_m >= nearest_m) continue;
      nearest_m = distance_m;
      found = id;
    }
  }
  return found;
}

/// Whether a line of sight, from eye height to `end_height_m`, runs into a fixture's solid.
bool is_hidden_by(const Solid& solid, const Placement& fixture, const Segment& sight, float end_height_m) {
  const Polygon corners = footprint_of(solid, fixture);
  for (std::size_t i = 0; i < corners.size(); ++i)
    if (const std::optional<float> share = intersection(sight, edge_of(corners, i))) {
      const float height_m = std::lerp(kEyeHeightM, end_height_m, *share);
      if (height_m > solid.low.y && height_m < solid.high.y) return true;
    }
  return false;
}

}  // namespace

Grounds::Grounds(const Ward& ward, const Crowd& crowd)
    : ward_(&ward),
      crowd_(&crowd),
      walls_(ward.floor),
      gate_(find_gate(ward)),
      dispenser_(find_public_dispenser(ward, gate_.position)),
      view_points_(ward.points.size()),
      nooks_(ward.rooms.size()) {}

const std::vector<Berth>& Grounds::view_points(PointId point) const {
  if (view_points_[point]) return *view_points_[point];
  std::vector<Berth> berths = seats_for(point);
  for (const Berth& berth : standing_room_for(ward_->points[point])) {
    const auto crowds = [&](const Berth& seat) {
      return seat.is_seat && glm::distance(seat.placement.position, berth.placement.position) < kOffSpotM;
    };
    if (std::ranges::none_of(berths, crowds)) berths.push_back(berth);
  }
  for (std::size_t i = 0; i < berths.size(); ++i) berths[i].rank = static_cast<int>(i) + 1;
  return view_points_[point].emplace(std::move(berths));
}

std::vector<Berth> Grounds::seats_for(PointId id) const {
  const PointOfInterest& point = ward_->points[id];
  const std::optional<ZoneId> host = host_of(id);
  std::vector<Berth> seats;
  for (const FixtureId fixture_id : ward_->fixtures.ids()) {
    const Fixture& fixture = ward_->fixtures[fixture_id];
    if (host ? fixture.zone != host : point.appeal.pastime != Pastime::Sit || fixture_id != point.fixture)
      continue;
    for (const Placement& seat : ward_->kinds[fixture.kind].seats) {
      const Placement feet = fixture.placement.apply(seat);
      const bool is_aside = to_spot_m(feet.position) >= kOffSpotM && to_door_m(feet.position) >= kOffDoorM;
      if (can_stand(feet.position) && has_sight(feet.position, point) && (host || is_aside))
        seats.push_back({.placement = feet, .quality = 1, .is_seat = true, .is_aside = is_aside});
    }
  }
  return seats;
}

std::vector<Berth> Grounds::standing_room_for(const PointOfInterest& point) const {
  const RoomUse use = ward_->rooms[point.room].use;
  std::vector<Berth> berths = ideal_view_points(point.appeal);
  std::erase_if(berths, [&](const Berth& berth) {
    const Vec2 position = berth.placement.position;
    const std::optional<RoomId> room = ward_->room_at(position);
    const bool belongs =
        room && (room == point.room || (is_open_area(use) && is_open_area(ward_->rooms[*room].use)));
    // A bed is ringed with spots, so there visitors borrow them until care is due.
    return !belongs || (use != RoomUse::Patient && to_spot_m(position) < kOffSpotM) ||
           to_door_m(position) < kOffDoorM || walls_.clearance_m(position, 1) < kElbowRoomM ||
           !can_stand(position) || !has_sight(position, point);
  });
  return berths;
}

std::optional<Berth> Grounds::nook_near(Vec2 from, const std::function<bool(const Berth&)>& suits) const {
  std::optional<Berth> best;
  float nearest_m = kNowhereM;
  const auto search = [&](RoomId room, Vec2 origin) {
    for (const Berth& nook : nooks_in(room)) {
      const float distance_m = glm::distance(nook.placement.position, origin);
      if (distance_m >= nearest_m || !suits(nook)) continue;
      nearest_m = distance_m;
      best = nook;
    }
  };
  const std::optional<RoomId> here = ward_->room_at(from);
  if (!here) return std::nullopt;
  search(*here, from);
  if (const std::optional<DoorwayId> id = ward_->rooms[*here].door) {
    const Doorway& door = ward_->doorways[*id];
    if (!best) search(*door.outer, door.span.middle());
    return best;
  }
  for (const Opening& opening : ward_->types[ward_->rooms[*here].type].openings)
    if (opening.kind == OpeningKind::Join) search(*opening.beyond, from);
  return best;
}

const std::vector<Berth>& Grounds::nooks_in(RoomId id) const {
  constexpr float kFromWallM = 0.32f;
  constexpr float kApartM = 0.3f;
  if (nooks_[id]) return *nooks_[id];
  const Room& room = ward_->rooms[id];
  std::vector<Berth>& nooks = nooks_[id].emplace();
  for (std::size_t i = 0; i < room.outline.size(); ++i) {
    const Segment edge = edge_of(room.outline, i);
    const Vec2 inward = left_of(edge.direction());
    for (int step = 1; step * kApartM < edge.length(); ++step) {
      const Placement placement{edge.a + edge.direction() * (step * kApartM) + inward * kFromWallM,
                                heading_of(inward)};
      const bool is_at_wall = walls_.clearance_m(placement.position, 1) < kFromWallM + 0.02f;
      if (is_at_wall && is_nook(room, placement)) nooks.push_back({.placement = placement, .is_aside = true});
    }
  }
  return nooks;
}

bool Grounds::is_nook(const Room& room, const Placement& placement) const {
  const Vec2 position = placement.position;
  // There must be room to pass in front: for one in a room, and for two in a corridor.
  const Segment in_front{position, placement.apply(Vec2(room.door ? 1.1f : 1.7f, 0))};
  if (!walls_.on_floor(position) || !walls_.is_clear(in_front, kElbowRoomM) ||
      to_spot_m(position) < (room.door ? 0.8f : 1.2f) || to_door_m(position) < (room.door ? 1.2f : 1.5f))
    return false;
  const auto is_in_the_way_to = [&](SpotId spot) {
    const Segment way{ward_->doorways[*room.door].span.middle(), ward_->spots[spot].placement.position};
    return distance_to(way, position) < 0.5f;
  };
  return !room.door || std::ranges::none_of(room.spots, is_in_the_way_to);
}

std::optional<ZoneId> Grounds::host_of(PointId point) const {
  const PointOfInterest& place = ward_->points[point];
  return place.appeal.pastime == Pastime::Bedside ? ward_->fixtures[*place.fixture].zone : std::nullopt;
}

Vec2 Grounds::approach_to(PointId point) const {
  if (!host_of(point)) return view_points(point).front().placement.position;
  const Doorway& door = ward_->doorways[*ward_->rooms[ward_->points[point].room].door];
  return door.span.middle() - door.inward() * 0.9f;
}

bool Grounds::can_stand(Vec2 position) const {
  return walls_.on_floor(position) && walls_.clearance_m(position, 1) >= kBodyRadiusM &&
         crowd_->route_length_m(position, gate_.position);
}

bool Grounds::has_sight(Vec2 from, const PointOfInterest& point) const {
  // It stops short, since a point may lie on a wall.
  const Segment sight{from, glm::mix(from, point.appeal.placement.position, 0.97f)};
  if (std::ranges::any_of(ward_->walls, [&](const Segment& wall) { return !!intersection(sight, wall); }))
    return false;
  for (const FixtureId id : ward_->fixtures.ids()) {
    const Fixture& fixture = ward_->fixtures[id];
    // What the point is on or in does not hide it.
    if (id == point.fixture || glm::distance(fixture.placement.position, sight.b) < 0.35f ||
        distance_to(sight, fixture.placement.position) > 3)
      continue;
    for (const Solid& solid : ward_->kinds[fixture.kind].solids)
      if (is_hidden_by(solid, fixture.placement, sight, point.appeal.height_m)) return false;
  }
  return true;
}

float Grounds::to_spot_m(Vec2 position) const {
  float least_m = kNowhereM;
  for (const Spot& spot : ward_->spots) {
    const float distance_m = glm::distance(spot.placement.position, position);
    if (distance_m < std::min(least_m, 2.f) && walls_.is_clear({position, spot.placement.position}, 0.01f))
      least_m = distance_m;
  }
  return least_m;
}

float Grounds::to_door_m(Vec2 position) const {
  float least_m = kNowhereM;
  for (const Doorway& doorway : ward_->doorways)
    if (doorway.kind != OpeningKind::Join) least_m = std::min(least_m, distance_to(doorway.span, position));
  return least_m;
}

}  // namespace wardsim::visiting
