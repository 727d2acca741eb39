// Waypoints by the heuristics of Gupta et al.: the file's own at intersections and in alcoves, one in and one
// before each doorway, and one at each spot.
#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "model/floor/graph_builder.h"
#include "model/floor/walls.h"
#include "model/ward/ward_draft.h"

namespace wardsim {
namespace {

constexpr float kSpotHitRadiusM = 0.05f;

/// On the corridor's centre line, opposite the doorway.
Vec2 before_doorway(const Ward& ward, const Doorway& doorway) {
  constexpr float kWidestM = 3;
  const Vec2 away = doorway.outer ? -doorway.inward() : doorway.inward();
  const Vec2 start = doorway.span.middle() + away * (kWallThicknessM / 2);
  const Segment across{start, start + away * kWidestM};
  float share = 1;
  for (const Segment& wall : ward.walls) share = std::min(share, intersection(across, wall).value_or(1));
  return start + away * (share * kWidestM / 2);
}

class WaypointLayer {
 public:
  WaypointLayer(const WardDraft& draft, const Ward& ward)
      : draft_(&draft), ward_(&ward), walls_(ward.floor), given_in_(walls_.cells().count()) {}

  WaypointGraph lay() {
    const Vec2 entrance = ward_->entrance.position;
    if (!fits(entrance))
      draft_->refuse(draft_->entrance.line, "the entrance is too near a wall or furniture");
    add({entrance}, {}, draft_->entrance.line, "the entrance");
    for (const Doorway& doorway : ward_->doorways)
      if (doorway.kind != OpeningKind::Join) add_doorway(doorway);
    for (const RoomId id : ward_->rooms.ids()) add_room(id);
    for (const FixtureId id : ward_->fixtures.ids()) try_optional_stances(id);
    return build_waypoint_graph(ward_->floor, options_);
  }

  void add_optional_spots(const std::vector<bool>& reached, Ward& ward) const {
    for (const auto& [spot, waypoint] : optional_)
      if (reached[waypoint]) ward.rooms[spot.room].spots.push_back(ward.spots.add(spot));
  }

  std::vector<OutOfReach> out_of_reach(const std::vector<bool>& reached) const {
    std::vector<OutOfReach> places;
    std::set<RoomId> shut;
    for (const Place& place : places_) {
      if ((place.waypoint && reached[*place.waypoint]) || shut.contains(place.room)) continue;
      if (place.is_door) shut.insert(place.room);
      const std::string message = fmt::format(
          "{}, at ({:.2f}, {:.2f}), cannot be reached: it is too near a wall or furniture, or is cut off "
          "from the entrance",
          place.what, place.position.x, place.position.y);
      places.push_back({{draft_->file, place.line, message}, place.position, place.room});
    }
    return places;
  }

 private:
  /// Somewhere that people must be able to go.
  struct Place {
    std::string what;
    int line = 0;
    RoomId room;
    Vec2 position{0};
    bool is_door = false;
    std::optional<std::size_t> waypoint;
  };

  /// Its index, or that of one in the same place. Absent if no body fits there.
  std::optional<std::size_t> give(const Waypoint& waypoint) {
    const Vec2 at = waypoint.position;
    if (!fits(at)) return std::nullopt;
    std::optional<std::size_t> index;
    walls_.cells().each_in(box_round(at, kSpotHitRadiusM), [&](std::size_t cell) {
      for (const std::size_t other : given_in_[cell])
        if (glm::distance(options_.given[other].position, at) < kSpotHitRadiusM) index = other;
    });
    if (index) return index;
    options_.given.push_back(waypoint);
    return given_in_[walls_.cells().index(at)].emplace_back(options_.given.size() - 1);
  }

  void add(const Waypoint& waypoint, RoomId room, int line, std::string what) {
    places_.push_back({std::move(what), line, room, waypoint.position,
                       waypoint.kind == WaypointKind::Transition, give(waypoint)});
  }

  void try_optional_stances(FixtureId id) {
    const Fixture& fixture = ward_->fixtures[id];
    for (const Stance& stance : ward_->kinds[fixture.kind].stances) {
      const Placement placement = fixture.placement.apply(stance.placement);
      if (!stance.optional || !contains(ward_->rooms[fixture.room].outline, placement.position)) continue;
      if (const auto waypoint = give({placement.position, kSpotHitRadiusM, false, WaypointKind::Activity}))
        optional_.emplace_back(Spot{stance.name, id, fixture.room, placement}, *waypoint);
    }
  }

  bool fits(Vec2 position) const {
    return walls_.on_floor(position) && walls_.clearance_m(position, 1) >= kBodyRadiusM;
  }

  void add_doorway(const Doorway& doorway) {
    const int line = draft_->rooms[doorway.inner].line;
    const std::string what =
        fmt::format("the {} of {}", doorway.outer ? "door" : "exit", ward_->rooms[doorway.inner].name);
    if (doorway.outer)
      add({doorway.span.middle(), doorway.span.length() / 3, false, WaypointKind::Transition}, doorway.inner,
          line, what);
    const Vec2 before = before_doorway(*ward_, doorway);
    if (!doorway.outer || fits(before)) add({before}, doorway.inner, line, what);
  }

  void add_room(RoomId id) {
    const Room& room = ward_->rooms[id];
    for (auto [waypoint, line] : draft_->types[room.type].waypoints) {
      waypoint.position = room.placement.apply(waypoint.position);
      add(waypoint, id, line, fmt::format("this waypoint of {}", room.name));
    }
    for (const SpotId spot : room.spots)
      add({ward_->spots[spot].placement.position, kSpotHitRadiusM, false, WaypointKind::Activity}, id,
          draft_->rooms[id].line, fmt::format("the {} spot of {}", ward_->spots[spot].stance, room.name));
    if (room.door && draft_->types[room.type].waypoints.empty()) {
      const Doorway& door = ward_->doorways[*room.door];
      const Vec2 inside = door.span.middle() + door.inward() * 1.2f;
      if (fits(inside))
        add({.position = inside, .kind = WaypointKind::Intermediate}, id, draft_->rooms[id].line, room.name);
    }
  }

  const WardDraft* draft_;
  const Ward* ward_;
  Walls walls_;
  GraphOptions options_;
  std::vector<std::vector<std::size_t>> given_in_;  ///< By square of the walls' grid.
  std::vector<Place> places_;
  std::vector<std::pair<Spot, std::size_t>> optional_;  ///< Each with its waypoint.
};

}  // namespace

std::vector<OutOfReach> lay_waypoints(const WardDraft& draft, Ward& ward) {
  if (ward.floor.parts.empty()) draft.refuse(draft.entrance.line, "the entrance is not on any floor");
  WaypointLayer layer(draft, ward);
  ward.graph = layer.lay();
  const std::vector<bool> reached = reached_from(ward.graph, WaypointId(0));
  layer.add_optional_spots(reached, ward);
  return layer.out_of_reach(reached);
}

}  // namespace wardsim
