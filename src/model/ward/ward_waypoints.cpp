// Waypoints by the heuristics of Gupta et al.: the file's own at intersections and in alcoves, one in and one
// before each doorway, and one at each spot.
#include <algorithm>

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
      : draft_(&draft), ward_(&ward), walls_(ward.floor) {}

  WaypointGraph lay() {
    add({ward_->entrance.position}, draft_->entrance.line, "the entrance");
    for (const Doorway& doorway : ward_->doorways)
      if (doorway.kind != OpeningKind::Join) add_doorway(doorway);
    for (const RoomId id : ward_->rooms.ids()) add_room(id);
    WaypointGraph graph = build_waypoint_graph(ward_->floor, options_);
    refuse_unreachable(graph);
    return graph;
  }

 private:
  void add(const Waypoint& waypoint, int line, const std::string& what) {
    const Diagnostic problem{
        draft_->file, line,
        fmt::format("{}, at ({:.2f}, {:.2f}), cannot be reached: it is too near a wall or "
                    "furniture, or is cut off from the entrance",
                    what, waypoint.position.x, waypoint.position.y)};
    if (!fits(waypoint.position)) throw Refusal(problem);
    const auto coincides = [&](const Waypoint& other) {
      return glm::distance(other.position, waypoint.position) < kSpotHitRadiusM;
    };
    if (std::ranges::any_of(options_.given, coincides)) return;
    options_.given.push_back(waypoint);
    problems_.push_back(problem);
  }

  bool fits(Vec2 position) const {
    return walls_.on_floor(position) && walls_.clearance_m(position, 1) >= kBodyRadiusM;
  }

  void add_doorway(const Doorway& doorway) {
    const int line = draft_->rooms[doorway.inner].line;
    const std::string what =
        fmt::format("the {} of {}", doorway.outer ? "door" : "exit", ward_->rooms[doorway.inner].name);
    if (doorway.outer)
      add({doorway.span.middle(), doorway.span.length() / 3, false, WaypointKind::Transition}, line, what);
    const Vec2 before = before_doorway(*ward_, doorway);
    if (!doorway.outer || fits(before)) add({before}, line, what);
  }

  void add_room(RoomId id) {
    const Room& room = ward_->rooms[id];
    for (auto [waypoint, line] : draft_->types[room.type].waypoints) {
      waypoint.position = room.placement.apply(waypoint.position);
      add(waypoint, line, fmt::format("this waypoint of {}", room.name));
    }
    for (const SpotId spot : room.spots)
      add({ward_->spots[spot].placement.position, kSpotHitRadiusM, false, WaypointKind::Activity},
          draft_->rooms[id].line, fmt::format("the {} spot of {}", ward_->spots[spot].stance, room.name));
    if (room.door && draft_->types[room.type].waypoints.empty()) {
      const Doorway& door = ward_->doorways[*room.door];
      const Vec2 inside = door.span.middle() + door.inward() * 1.2f;
      if (fits(inside))
        add({.position = inside, .kind = WaypointKind::Intermediate}, draft_->rooms[id].line, room.name);
    }
  }

  void refuse_unreachable(const WaypointGraph& graph) const {
    Table<WaypointId, std::vector<WaypointId>> neighbours(graph.waypoints.size());
    for (const auto [a, b] : graph.links) {
      neighbours[a].push_back(b);
      neighbours[b].push_back(a);
    }
    std::vector<bool> reached(graph.waypoints.size());
    for (std::vector<WaypointId> open{WaypointId(0)}; !open.empty();) {
      const WaypointId next = open.back();
      open.pop_back();
      if (reached[next.index()]) continue;
      reached[next.index()] = true;
      open.insert(open.end(), neighbours[next].begin(), neighbours[next].end());
    }
    for (std::size_t i = 0; i < problems_.size(); ++i)
      if (!reached[i]) throw Refusal(problems_[i]);
  }

  const WardDraft* draft_;
  const Ward* ward_;
  Walls walls_;
  GraphOptions options_;
  std::vector<Diagnostic> problems_;  ///< What to say if that given waypoint is out of reach.
};

}  // namespace

void lay_waypoints(const WardDraft& draft, Ward& ward) {
  if (ward.floor.parts.empty()) draft.refuse(draft.entrance.line, "the entrance is not on any floor");
  ward.graph = WaypointLayer(draft, ward).lay();
}

}  // namespace wardsim
