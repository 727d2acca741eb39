#include "training/hazards.h"

#include <algorithm>
#include <utility>

#include "base/random.h"
#include "model/floor/walls.h"
#include "model/ward/item_places.h"
#include "training/gaze.h"

namespace wardsim {
namespace {

/// A place that can hold one thing: any of `hazards`, or else one of `twins`, or else what it usually has.
struct HazardSite {
  std::vector<WardItem> hazards;
  std::vector<WardItem> twins;
  std::optional<WardItem> usual;
};

WardItem as_kind(WardItem item, ItemKind kind) {
  item.kind = kind;
  return item;
}

template <class T>
void shuffle_by(std::vector<T>& values, Random& random) {
  for (std::size_t left = values.size(); left > 1; --left)
    std::swap(values[left - 1], values[random.below(left)]);
}

/// From a room drawn by chance, always on to the nearest.
std::vector<RoomId> neighbouring_rooms(const Ward& ward, std::size_t count, Random& random) {
  std::vector<RoomId> left = ward.rooms.ids();
  std::erase_if(left, [&](RoomId room) { return ward.rooms[room].zones.empty() || !ward.rooms[room].door; });
  const auto door_of = [&](RoomId room) { return ward.doorways[*ward.rooms[room].door].span.middle(); };
  std::vector<RoomId> rooms;
  while (rooms.size() < count && !left.empty()) {
    rooms.push_back(rooms.empty() ? left[random.below(left.size())]
                                  : std::ranges::min(left, {}, [&](RoomId room) {
                                      return glm::distance(door_of(room), door_of(rooms.back()));
                                    }));
    std::erase(left, rooms.back());
  }
  return rooms;
}

std::vector<Vec2> standing_places(const Ward& ward, const Room& room) {
  std::vector<Vec2> places;
  places.reserve(room.spots.size() + ward.graph.waypoints.size());
  for (const SpotId spot : room.spots) places.push_back(ward.spots[spot].placement.position);
  for (const Waypoint& waypoint : ward.graph.waypoints) places.push_back(waypoint.position);
  std::erase_if(places, [&](Vec2 place) { return !contains(room.outline, place); });
  return places;
}

/// Bare floor, away from the door, where one stands to look round, and from what is already there.
std::optional<Placement> bare_floor(const Ward& ward, const Walls& walls, const Room& room,
                                    std::span<const HazardSite> sites, Random& random) {
  constexpr float kRoomForSpillM = 0.5f;
  const Bounds bounds = bounds_of(room.outline);
  for (int tries = 0; tries < 60; ++tries) {
    const Vec2 at{random.between(bounds.low.x, bounds.high.x), random.between(bounds.low.y, bounds.high.y)};
    const Vec2 to_door = ward.doorways[*room.door].span.middle() - at;
    const bool crowds = std::ranges::any_of(sites, [&](const HazardSite& site) {
      return glm::distance(site.hazards.front().placement.position, at) < 2 * kRoomForSpillM;
    });
    if (!crowds && glm::length(to_door) > 2 && contains(room.outline, at) && walls.on_floor(at) &&
        walls.clearance_m(at, 1) >= kRoomForSpillM)
      return Placement{at, heading_of(to_door)};
  }
  return std::nullopt;
}

std::vector<HazardSite> sites_in(const Ward& ward, const Walls& walls, RoomId id, Random& random) {
  using enum ItemKind;
  const Room& room = ward.rooms[id];
  std::vector<HazardSite> sites;
  for (const ZoneId zone : room.zones) {
    const Fixture& bed = ward.fixtures[ward.zones[zone].bed];
    HazardSite rail;
    rail.usual = rails_of(bed)[random.below(2)];
    rail.hazards = {as_kind(*rail.usual, LoweredRail)};
    sites.push_back(std::move(rail));
    sites.push_back({{dropped_call_bell_of(bed)}, {}, call_bell_of(bed)});
  }
  for (const WardItem& needle : on_tabletops(ward, id, OpenNeedle))
    sites.push_back({{needle, as_kind(needle, FullSharpsBin)},
                     {as_kind(needle, CappedNeedle), as_kind(needle, SharpsBin)}});
  if (const std::optional<Placement> at = bare_floor(ward, walls, room, sites, random))
    sites.push_back({{{Spill, *at}}, {{WetFloorSign, *at}}});
  return sites;
}

void drop_hidden(std::vector<HazardSite>& sites, std::span<const Vec2> places, const Obstacles& obstacles) {
  for (HazardSite& site : sites)
    std::erase_if(site.hazards, [&](const WardItem& item) {
      return std::ranges::none_of(places, [&](Vec2 place) {
        return !points_in_sight(item, to_world(place, kEyeHeightM), obstacles).empty();
      });
    });
}

/// Takes the first site that can hold it.
std::optional<Planted> plant(Hazard hazard, std::vector<HazardSite>& sites) {
  for (auto site = sites.begin(); site != sites.end(); ++site)
    for (const WardItem& item : site->hazards)
      if (hazard_like(item.kind) == hazard) {
        const Planted planted{item, true, site->usual};
        sites.erase(site);
        return planted;
      }
  return std::nullopt;
}

}  // namespace

HazardLayout lay_out_hazards(const Ward& ward, const Obstacles& obstacles, const Teaching& teaching,
                             std::uint64_t seed) {
  Random random(seed, "hazards");
  HazardLayout layout{neighbouring_rooms(ward, teaching.rooms, random)};
  const Walls walls(ward.floor);
  std::vector<HazardSite> sites;
  for (const RoomId room : layout.rooms) {
    std::vector<HazardSite> own = sites_in(ward, walls, room, random);
    drop_hidden(own, standing_places(ward, ward.rooms[room]), obstacles);
    sites.insert(sites.end(), own.begin(), own.end());
  }
  shuffle_by(sites, random);

  std::vector<Hazard> kinds(kHazards.begin(), kHazards.end());
  shuffle_by(kinds, random);
  while (!kinds.empty() && std::ssize(layout.planted) < teaching.hazards) {
    if (const std::optional<Planted> planted = plant(kinds.front(), sites)) {
      layout.planted.push_back(*planted);
      std::ranges::rotate(kinds, kinds.begin() + 1);
    } else {
      kinds.erase(kinds.begin());
    }
  }
  for (const HazardSite& site : sites) {
    const bool on_floor = !site.twins.empty() && site.twins.front().height_m == 0;
    if (!site.twins.empty() && random.chance(on_floor ? 0.4 : 0.9))
      layout.planted.push_back({site.twins[random.below(site.twins.size())]});
  }
  return layout;
}

std::optional<Hazard> hazard_like(ItemKind kind) {
  switch (kind) {
    case ItemKind::OpenNeedle:
    case ItemKind::CappedNeedle:
      return Hazard::OpenNeedle;
    case ItemKind::Spill:
    case ItemKind::WetFloorSign:
      return Hazard::Spill;
    case ItemKind::FullSharpsBin:
    case ItemKind::SharpsBin:
      return Hazard::FullSharpsBin;
    case ItemKind::LoweredRail:
    case ItemKind::RaisedRail:
      return Hazard::LoweredRail;
    case ItemKind::CallBell:
      return Hazard::CallBell;
    default:
      return std::nullopt;
  }
}

std::vector<Vec3> points_in_sight(const WardItem& item, Vec3 eye, const Obstacles& obstacles) {
  constexpr float kStepM = 0.3f;
  // A lowered rail lies within the plain box that stands for its bed, so the ray goes to either side of it.
  constexpr float kAsideM = 0.12f;
  const Vec3 middle = middle_of(item);
  const Vec3 along = to_world(direction_of(item.placement.heading_rad), 0) * kStepM;
  const Vec3 aside = to_world(left_of(direction_of(item.placement.heading_rad)), 0) * kAsideM;
  const int steps = static_cast<int>(extent_of(item.kind).high.z / kStepM);
  std::vector<Vec3> points;
  for (int step = -steps; step <= steps; ++step) {
    const Vec3 point = middle + along * static_cast<float>(step);
    if (glm::distance(eye, point) <= kFlagReachM &&
        (obstacles.is_clear(eye, point + aside) || obstacles.is_clear(eye, point - aside)))
      points.push_back(point);
  }
  return points;
}

}  // namespace wardsim
