#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "model/import/shell.h"

namespace wardsim::importing {
namespace {

constexpr float kWeldM = 0.02f;
constexpr float kNarrowestFloorM = 0.5f;

/// Takes a thick or crooked wall back to the room's outer face, all along the side that has the door.
Polygon apron_of(const ShellRoom& room, const Building& building) {
  const auto behind = building.behind(room.door, 1.2f);
  const Segment edge = edge_of(room.outline, 0);
  const Vec2 overrun = edge.direction() * kWallThicknessM;
  return band_along({edge.a - overrun, edge.b + overrun},
                    -std::max(behind ? behind->second : 0, kWallThicknessM) - 0.1f, -kWallThicknessM);
}

/// The open spaces, and the doorways between them.
Rings drawn_open_floor(const Building& building) {
  Rings floor;
  for (const Space& space : building.spaces)
    if (space.open)
      for (const Polygon& ring : rings_of(space.floor)) floor.push_back(simplified(ring, 0.02f));
  for (const Passage& door : building.doors)
    if (door.beyond && building.spaces[door.space].open && building.spaces[*door.beyond].open)
      floor.push_back(band_along(door.span, -door.wall_m - 0.05f, 0.05f));
  return grown(grown(united(floor), kWeldM), -kWeldM);
}

Vec2 before_door(const ShellRoom& room) {
  return room.door.middle() - left_of(room.door.direction()) * (kWallThicknessM + 0.1f);
}

/// Moves the door, or narrows it, to where one of `edges` runs along its outer face. Returns that face.
std::optional<Segment> settle_door(ShellRoom& room, const std::vector<Segment>& edges) {
  const Segment wall = edge_of(room.outline, 0);
  const Vec2 through = -left_of(wall.direction()) * kWallThicknessM;
  const auto along_m = [&](Vec2 point) {
    return std::clamp(glm::dot(point - wall.a, wall.direction()), 0.f, wall.length());
  };
  for (const Segment& edge : edges) {
    if (along_m(edge.a) - along_m(edge.b) < 0.91f) continue;
    const Segment facing{wall.a + wall.direction() * along_m(edge.b),
                         wall.a + wall.direction() * along_m(edge.a)};
    const Segment door = fitted_on(facing, room.door.middle(), room.door.length());
    if (distance_to(edge, door.a + through) > 0.012f || distance_to(edge, door.b + through) > 0.012f ||
        glm::distance(door.middle(), room.door.middle()) > room.door.length())
      continue;
    room.door = door;
    return Segment{door.b + through, door.a + through};
  }
  return std::nullopt;
}

Rings stations_in(const Building& building, const Rings& open_floor) {
  Rings drawn;
  for (const Space& space : building.spaces)
    if (space.use == RoomUse::Station) drawn.push_back(space.floor.outline);
  if (drawn.empty()) return {};
  // What fitting the walls has added beside a station goes with it.
  const Rings rest = without_slits(without(open_floor, drawn), kNarrowestFloorM);
  return shared(without(open_floor, rest), grown(drawn, kNarrowestFloorM));
}

}  // namespace

void fit_open_floor(const Plan& plan, const Building& building, Shell& shell, Notes& notes) {
  Rings aprons;
  Rings rooms;
  for (const ShellRoom& room : shell.rooms) {
    aprons.push_back(apron_of(room, building));
    rooms.push_back(room.outline);
  }
  const Rings rough = without(united(drawn_open_floor(building), aprons), grown(rooms, kWallThicknessM));
  const std::vector<FloorPart> parts = parts_of(shared(rough, without_slits(rough, kNarrowestFloorM)));
  if (parts.empty()) plan.refuse("it has no corridor that is wide enough to walk along");
  const auto main = std::ranges::max_element(parts, {}, [&](const FloorPart& part) {
    return std::pair(
        std::ranges::count_if(
            shell.rooms, [&](const ShellRoom& room) { return is_within(rings_of(part), before_door(room)); }),
        signed_area(part.outline));
  });
  for (const FloorPart& part : parts)
    if (&part != &*main && area_m2(rings_of(part)) > 2)
      notes.push_back({plan.file, 0,
                       fmt::format("left out: {:.0f} m2 of floor at {} is cut off from the main corridor",
                                   area_m2(rings_of(part)), plan.where(roomiest_point(rings_of(part))))});
  shell.open_floor = rings_of(*main);
  shell.stations = stations_in(building, shell.open_floor);

  std::vector<Segment> edges;
  for (const Rings& region : {without(shell.open_floor, shell.stations), shell.stations})
    for (const FloorPart& part : parts_of(region))
      std::ranges::copy(edges_of(rings_of(part)), std::back_inserter(edges));
  for (ShellRoom& room : std::exchange(shell.rooms, {})) {
    if (const std::optional<Segment> face = settle_door(room, edges)) {
      shell.openings.push_back({OpeningKind::Door, *face});
      shell.rooms.push_back(std::move(room));
    } else {
      notes.push_back(
          {plan.file, room.space->line,
           fmt::format("left out: the door of {} is not on the main corridor", room.space->title)});
    }
  }
}

}  // namespace wardsim::importing
