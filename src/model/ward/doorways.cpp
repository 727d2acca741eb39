// Finds what lies behind each door, where open areas meet, and the walls that are left.
#include <algorithm>

#include <fmt/core.h>

#include "model/ward/ward_draft.h"

namespace wardsim {
namespace {

constexpr float kFlushM = 0.02f;
constexpr float kNarrowestJoinM = 0.1f;

Segment stretch_of(const Segment& edge, float from_m, float to_m) {
  return {edge.a + edge.direction() * from_m, edge.a + edge.direction() * to_m};
}

Segment shifted(const Segment& segment, Vec2 by) { return {segment.a + by, segment.b + by}; }

/// The part of one of the outline's edges that lies against `span` and runs the other way.
std::optional<Opening> facing_stretch(const Polygon& outline, const Segment& span, OpeningKind kind) {
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Segment edge = edge_of(outline, i);
    const Vec2 along = edge.direction();
    if (std::abs(cross(along, span.a - edge.a)) > kFlushM ||
        std::abs(cross(along, span.b - edge.a)) > kFlushM)
      continue;
    const float from_m = std::max(glm::dot(span.b - edge.a, along), 0.f);
    const float to_m = std::min(glm::dot(span.a - edge.a, along), edge.length());
    if (to_m - from_m > kNarrowestJoinM) return Opening{kind, i, from_m, to_m};
  }
  return std::nullopt;
}

RoomId open_onto_area(const WardDraft& draft, Ward& ward, RoomId room, const Segment& outer_face) {
  for (const RoomId id : ward.rooms.ids()) {
    if (!is_open_area(ward.rooms[id].use)) continue;
    std::optional<Opening> door = facing_stretch(ward.rooms[id].outline, outer_face, OpeningKind::Door);
    if (!door || door->to_m - door->from_m < outer_face.length() - kFlushM) continue;
    door->beyond = room;
    ward.types[ward.rooms[id].type].openings.push_back(*door);
    return id;
  }
  draft.refuse(
      draft.rooms[room].line,
      fmt::format("the door of {} does not open onto an <area>: one must have an edge along the whole "
                  "door, {} m outside the room, at ({:.2f}, {:.2f})",
                  ward.rooms[room].name, kWallThicknessM, outer_face.middle().x, outer_face.middle().y));
}

void add_doors(const WardDraft& draft, Ward& ward, RoomId id) {
  Room& room = ward.rooms[id];
  for (const auto& [opening, line] : draft.types[room.type].openings) {
    if (opening.kind == OpeningKind::Window) continue;
    const Segment inner_face = stretch_of(edge_of(room.outline, opening.edge), opening.from_m, opening.to_m);
    const Vec2 through = -left_of(inner_face.direction()) * kWallThicknessM;
    const Segment outer_face = shifted(inner_face, through);
    Doorway doorway{opening.kind, shifted(inner_face, through / 2.f), id};
    if (opening.kind == OpeningKind::Door) {
      doorway.outer = open_onto_area(draft, ward, id, outer_face);
      room.door = DoorwayId(ward.doorways.size());
    }
    ward.doorways.add(doorway);
    ward.walls.push_back({inner_face.a, outer_face.a});
    ward.walls.push_back({outer_face.b, inner_face.b});
    if (opening.kind == OpeningKind::Exit) ward.walls.push_back(outer_face);
  }
}

void add_joins(Ward& ward, RoomId id, RoomId other) {
  const Polygon& outline = ward.rooms[id].outline;
  for (std::size_t i = 0; i < ward.rooms[other].outline.size(); ++i) {
    std::optional<Opening> join =
        facing_stretch(outline, edge_of(ward.rooms[other].outline, i), OpeningKind::Join);
    if (!join) continue;
    join->head_m = kCeilingHeightM;
    join->beyond = other;
    ward.types[ward.rooms[id].type].openings.push_back(*join);
    const Segment span = stretch_of(edge_of(outline, join->edge), join->from_m, join->to_m);
    if (id < other) ward.doorways.add({OpeningKind::Join, span, id, other});
  }
}

/// The room's openings must be in order along its outline.
void add_walls(const WardDraft& draft, Ward& ward, RoomId id) {
  const Room& room = ward.rooms[id];
  for (std::size_t i = 0; i < room.outline.size(); ++i) {
    const Segment edge = edge_of(room.outline, i);
    float wall_from_m = 0;
    float opened_to_m = 0;
    const auto wall_up_to = [&](float to_m) {
      if (to_m - wall_from_m > kFlushM) ward.walls.push_back(stretch_of(edge, wall_from_m, to_m));
    };
    for (const Opening& opening : ward.types[room.type].openings) {
      if (opening.edge != i) continue;
      if (opening.from_m < opened_to_m - kFlushM)
        draft.refuse(draft.rooms[id].line, fmt::format("two openings in one wall of {} overlap", room.name));
      opened_to_m = opening.to_m;
      if (opening.kind == OpeningKind::Window) continue;
      wall_up_to(opening.from_m);
      wall_from_m = opening.to_m;
    }
    wall_up_to(edge.length());
  }
}

}  // namespace

void connect_rooms(const WardDraft& draft, Ward& ward) {
  for (const RoomTypeDraft& type : draft.types) {
    RoomType& made = ward.types[ward.types.add({type.name, type.use, type.outline})];
    for (const Drafted<Opening>& opening : type.openings) made.openings.push_back(opening.value);
  }
  for (const RoomDraft& room : draft.rooms) {
    const RoomType& type = ward.types[room.type];
    Room& made = ward.rooms[ward.rooms.add({room.name, room.label, room.type, type.use, room.placement})];
    for (const Vec2 corner : type.outline) made.outline.push_back(room.placement.apply(corner));
  }

  std::vector<RoomId> areas = ward.rooms.ids();
  std::erase_if(areas, [&](RoomId id) { return !is_open_area(ward.rooms[id].use); });
  for (const RoomId id : ward.rooms.ids()) add_doors(draft, ward, id);
  for (const RoomId id : areas)
    for (const RoomId other : areas)
      if (other != id) add_joins(ward, id, other);

  for (RoomType& type : ward.types)
    std::ranges::stable_sort(type.openings, {}, [](const Opening& o) { return std::pair(o.edge, o.from_m); });
  for (const RoomId id : ward.rooms.ids()) add_walls(draft, ward, id);
}

}  // namespace wardsim
