// Finds the points of interest: those that the file names, and those that come with fixtures and windows.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "model/ward/ward_draft.h"

namespace wardsim {
namespace {

/// Behind the station's counter, and in the staff's own rooms, things are not there for visitors.
bool is_for_visitors(Pastime pastime, RoomUse use) {
  if (use == RoomUse::Patient) return pastime == Pastime::Bedside;
  if (use == RoomUse::Station) return pastime == Pastime::Ask;
  return pastime != Pastime::Bedside && (use == RoomUse::Corridor || use == RoomUse::Lounge);
}

class PointFinder {
 public:
  PointFinder(const WardDraft& draft, Ward& ward) : draft_(&draft), ward_(&ward) {}

  void add_fixture(FixtureId id) {
    const Fixture& fixture = ward_->fixtures[id];
    const FixtureKind& kind = ward_->kinds[fixture.kind];
    if (!kind.appeal || !is_for_visitors(kind.appeal->pastime, ward_->rooms[fixture.room].use)) return;
    Appeal appeal = *kind.appeal;
    appeal.placement = fixture.placement.apply(appeal.placement);
    appeal.popularity = fixture.popularity.value_or(appeal.popularity);
    add({fixture.zone ? ward_->zones[*fixture.zone].name : name_in(fixture.room, kind.name), appeal,
         fixture.room, id});
  }

  void add_room(RoomId id) {
    const Room& room = ward_->rooms[id];
    const RoomTypeDraft& type = draft_->types[room.type];
    for (auto [point, line] : type.points) {
      point.appeal.placement = room.placement.apply(point.appeal.placement);
      point.room = id;
      if (!is_open_area(room.use)) point.name = name_in(id, point.name);
      if (!contains(room.outline, point.appeal.placement.apply(Vec2(0.03f, 0))))
        draft_->refuse(line, fmt::format("this point is outside {}, or faces into a wall", room.name));
      if (std::ranges::find(ward_->points, point.name, &PointOfInterest::name) != ward_->points.end())
        draft_->refuse(line, fmt::format("there is already a point called \"{}\"", point.name));
      add(point);
    }
    if (room.use == RoomUse::Lounge && type.points.empty())
      for (const Opening& opening : ward_->types[room.type].openings)
        if (opening.kind == OpeningKind::Window) add_window(id, opening);
  }

 private:
  void add(PointOfInterest point) {
    if (point.appeal.popularity > 0) ward_->points.add(std::move(point));
  }

  void add_window(RoomId id, const Opening& window) {
    const Segment edge = edge_of(ward_->rooms[id].outline, window.edge);
    const Placement middle{edge.a + edge.direction() * ((window.from_m + window.to_m) / 2),
                           heading_of(left_of(edge.direction()))};
    add({name_in(id, "window"), {.placement = middle, .popularity = 60, .angle_rad = 2, .near_m = 0.8f}, id});
  }

  /// "Entrance/poster", and for a second one "Entrance/poster-2".
  std::string name_in(RoomId id, std::string_view thing) {
    const std::string name = fmt::format("{}/{}", ward_->rooms[id].name, thing);
    const int count = ++counts_[name];
    return count == 1 ? name : fmt::format("{}-{}", name, count);
  }

  const WardDraft* draft_;
  Ward* ward_;
  std::map<std::string, int> counts_;
};

}  // namespace

void find_points(const WardDraft& draft, Ward& ward) {
  PointFinder finder(draft, ward);
  for (const FixtureId id : ward.fixtures.ids()) finder.add_fixture(id);
  for (const RoomId id : ward.rooms.ids()) finder.add_room(id);
}

}  // namespace wardsim
