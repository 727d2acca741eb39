#include "model/ward/item_places.h"

#include <algorithm>
#include <cmath>

namespace wardsim {
namespace {

constexpr float kRailHingeHeightM = 0.47f;
constexpr float kSignHalfWidthM = 0.19f;

/// `at` is in the fixture's model space.
WardItem item_on(const Fixture& fixture, ItemKind kind, Vec3 at, float turn_deg = 0) {
  return {kind, fixture.placement.apply({{at.z, at.x}, glm::radians(turn_deg)}), at.y};
}

struct Tabletop {
  std::string_view kind;
  Vec3 at;
};

/// The props of src/art/interior keep these places clear.
constexpr std::array kTabletops{Tabletop{"overbed-table", {-0.03, 0.961, 0.04}},
                                Tabletop{"worktop", {0.4, 0.92, 0.49}},
                                Tabletop{"counter", {0.5, 1.1, 0.665}}};

}  // namespace

Solid extent_of(ItemKind kind) {
  switch (kind) {
    case ItemKind::HousekeepingCart:
      return {{-kCartHalfWidthM, 0, -kCartHandleM}, {kCartHalfWidthM, 1.45, 0.42}};
    case ItemKind::MealCart:
      return {{-kCartHalfWidthM, 0, -kCartHandleM}, {kCartHalfWidthM, 1.25, 0.38}};
    case ItemKind::LabTrolley:
      return {{-kCartHalfWidthM, 0, -kCartHandleM}, {kCartHalfWidthM, 1.15, 0.3}};
    case ItemKind::DripStand:
      return {{-0.22, 0, -0.22}, {0.22, 2.03, 0.22}};
    case ItemKind::IsolationSign:
      return {{-kSignHalfWidthM, 0, 0}, {kSignHalfWidthM, 0.54, 0.03}};
    case ItemKind::OpenNeedle:
    case ItemKind::CappedNeedle:
      return {{-0.15, 0, -0.08}, {0.15, 0.14, 0.08}};
    case ItemKind::Spill:
      return {{-0.45, 0, -0.38}, {0.45, 0.09, 0.38}};
    case ItemKind::WetFloorSign:
      return {{-0.15, 0, -0.16}, {0.15, 0.62, 0.16}};
    case ItemKind::FullSharpsBin:
      return {{-0.12, 0, -0.1}, {0.12, 0.42, 0.1}};
    case ItemKind::SharpsBin:
      return {{-0.12, 0, -0.1}, {0.12, 0.29, 0.1}};
    case ItemKind::LoweredRail:
      return {{-0.03, -0.27, -0.82}, {0.03, 0.04, 0.82}};
    case ItemKind::RaisedRail:
      return {{-0.03, 0, -0.7}, {0.03, 0.7, 0.82}};
    case ItemKind::ThrownBlanket:
      return {{-0.47, 0.66, 0.78}, {0.47, 1.1, 2.2}};
    case ItemKind::Bed:
      return {{-0.52, 0, 0.06}, {0.52, 1.16, 2.35}};
    case ItemKind::Wheelchair:
      return {{-0.33, 0, 0}, {0.33, 0.92, 0.95}};
    case ItemKind::CallBell:
      break;
  }
  return {{-0.12, 0, -0.12}, {0.12, 0.06, 0.12}};
}

Vec3 middle_of(const WardItem& item) {
  const auto [low, high] = extent_of(item.kind);
  return item.placement.model_to_world((low + high) / 2.f + Vec3(0, item.height_m, 0));
}

std::array<WardItem, 2> rails_of(const Fixture& bed) {
  return {item_on(bed, ItemKind::RaisedRail, {0.5, kRailHingeHeightM, 1.04}),
          item_on(bed, ItemKind::RaisedRail, {-0.5, kRailHingeHeightM, 1.04})};
}

WardItem call_bell_of(const Fixture& bed) { return item_on(bed, ItemKind::CallBell, {0.1, 0.915, 1.46}, 20); }

WardItem dropped_call_bell_of(const Fixture& bed) {
  return item_on(bed, ItemKind::CallBell, {0.8, 0, 1.95}, -30);
}

WardItem isolation_sign_of(const Ward& ward, RoomId room) {
  constexpr float kBaseM = 1.15f;
  constexpr float kClearOfFixtureM = 0.4f;
  const Doorway& door = ward.doorways[*ward.rooms[room].door];
  const Vec2 along = door.span.direction();
  const Vec2 face = door.span.middle() - door.inward() * (kWallThicknessM / 2);
  const float jamb_m = door.span.length() / 2;

  float farthest_m = jamb_m;
  for (const SpotId id : ward.rooms[room].spots) {
    const Spot& spot = ward.spots[id];
    if (!spot.fixture || spot.room == room) continue;
    const float offset_m = glm::dot(ward.fixtures[*spot.fixture].placement.position - face, along);
    if (std::abs(offset_m) > std::abs(farthest_m)) farthest_m = offset_m;
  }
  const auto has_wall = [&](float offset_m) {
    return std::ranges::any_of(ward.walls, [&](const Segment& wall) {
      return distance_to(wall, face + along * (offset_m - kSignHalfWidthM)) < 0.03f &&
             distance_to(wall, face + along * (offset_m + kSignHalfWidthM)) < 0.03f;
    });
  };
  const float past_m = farthest_m + std::copysign(kClearOfFixtureM, farthest_m);
  const float other_side_m = -std::copysign(jamb_m + 0.07f + kSignHalfWidthM, farthest_m);
  // On the other side it has to stand clear of the door's leaf.
  const Vec2 at = has_wall(past_m) || !has_wall(other_side_m)
                      ? face + along * past_m
                      : face + along * other_side_m - door.inward() * 0.07f;
  return {ItemKind::IsolationSign, {at, heading_of(-door.inward())}, kBaseM};
}

std::vector<WardItem> on_tabletops(const Ward& ward, RoomId room, ItemKind kind) {
  std::vector<WardItem> items;
  for (const Fixture& fixture : ward.fixtures) {
    if (fixture.room != room) continue;
    const auto* top = std::ranges::find(kTabletops, ward.kinds[fixture.kind].name, &Tabletop::kind);
    if (top == kTabletops.end()) continue;
    WardItem item = item_on(fixture, kind, top->at);
    // It shows its front to the door.
    if (const std::optional<DoorwayId> door = ward.rooms[room].door) {
      const Vec2 to_door = ward.doorways[*door].span.middle() - item.placement.position;
      if (glm::dot(to_door, direction_of(item.placement.heading_rad)) < 0)
        item.placement.heading_rad = wrap_angle(item.placement.heading_rad + kPi);
    }
    items.push_back(item);
  }
  return items;
}

}  // namespace wardsim
