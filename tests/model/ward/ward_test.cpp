#include "model/ward/ward.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.h"
#include "base/random.h"
#include "model/floor/walls.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

/// Two 4 x 5 m rooms along a 12 x 3 m corridor that is turned by `turn_deg` about the origin.
std::string small_ward(float turn_deg = 0) {
  const auto at = [&](float x, float y) {
    const Vec2 point = Placement{{0, 0}, glm::radians(turn_deg)}.apply(Vec2(x, y));
    return fmt::format("{:.4f} {:.4f}", point.x, point.y);
  };
  return fmt::format(R"(<ward version="1">
    <room-type id="room" outline="0 0, 4 0, 4 5, 0 5">
      <door at="1 0" width="1.5"/>
      <fixture kind="bed" at="4 3" turn="180"/>
      <fixture kind="dispenser" at="2.4 0" turn="90"/>
      <fixture kind="dispenser" at="2.7 -0.15" turn="-90"/>
      <fixture kind="chart" at="2.26 -0.15" turn="-90"/>
    </room-type>
    <area name="Hall" outline="{}, {}, {}, {}"/>
    <row from="{}" turn="{}">
      <room name="A.1" type="room"/>
      <room name="A.2" type="room"/>
    </row>
    <entrance at="{}"/>
  </ward>)",
                     at(0, -3), at(12, -3), at(12, 0), at(0, 0), at(1, 0), turn_deg, at(11, -1.5f));
}

Result<Ward> ward_from(const std::string& xml) { return read_ward(Scratch().write("ward.xml", xml)); }

}  // namespace

TEST_CASE("a ward is the same at any angle") {
  Random random(3);
  for (int i = 0; i < 12; ++i) {
    const float turn_deg = i == 0 ? 0 : random.between(-180, 180);
    CAPTURE(turn_deg);
    const Ward ward = require(ward_from(small_ward(turn_deg)));
    const Placement turned{{0, 0}, glm::radians(turn_deg)};

    // Corridor, rooms and thresholds, less two beds of 1.04 x 2.28 m.
    REQUIRE(ward.floor.parts.size() == 1);
    CHECK(signed_area(ward.floor.parts[0].outline) ==
          Approx(12 * 3 + 2 * (4 * 5 + 1.5 * 0.15 - 1.04 * 2.28)).margin(0.15));
    const Room& second = ward.rooms[RoomId(2)];
    CHECK(glm::distance(ward.doorways[*second.door].span.middle(), turned.apply(Vec2(6.15, 0.075))) < 0.002f);
    CHECK(ward.room_at(turned.apply(Vec2(6.15, 0.1))) == RoomId(2));
    CHECK(ward.room_at(turned.apply(Vec2(6.15, 0.05))) == RoomId(0));
    CHECK_FALSE(ward.room_at(turned.apply(Vec2(5.07, 2))));
  }
}

TEST_CASE("rooms share one type, and what hangs outside their doors belongs to the corridor") {
  const Ward ward = require(ward_from(small_ward()));
  CHECK(ward.rooms[RoomId(1)].type == ward.rooms[RoomId(2)].type);
  CHECK(ward.types[ward.rooms[RoomId(1)].type].furnishings.size() == 2);
  CHECK(ward.types[ward.rooms[RoomId(0)].type].furnishings.size() == 4);
  CHECK(ward.types[ward.rooms[RoomId(0)].type].openings.size() == 2);
  CHECK(ward.zones[ZoneId(1)].name == "A.2/A");
}

TEST_CASE("a ward that cannot work is refused with the line to mend") {
  const auto [was, becomes, line, cause] = GENERATE(table<std::string, std::string, int, std::string>({
      {"4 0, 4 5", "4 5, 4 0", 2, "crosses itself"},
      {R"(<door at="1 0")", R"(<door at="1 1")", 3, "not on the outline"},
      {R"(<door at="1 0")", R"(<door at="0.5 0")", 3, "past the end"},
      {R"("bed" at="4 3")", R"("bedd" at="4 3")", 4, "no kind \"bedd\""},
      {R"("bed" at="4 3")", R"("bed" at="9 3")", 4, "neither in the room"},
      {R"("bed" at="4 3")", R"("bed" at="4 4.4")", 11, "bedside spot of A.1"},
      {R"("chart")", R"("poster")", 11, "needs a chart outside"},
      {"</room-type>", R"(<fixture kind="shelves" at="1 0.05" turn="90"/></room-type>)", 11,
       "cannot be reached"},
      {R"(from="1.0000 0.0000")", R"(from="1 1")", 11, "does not open onto"},
      {"A.2", "a.1", 12, "already has a room"},
      {R"("A.2" type="room")", R"("A.2" type="suite")", 12, "no <room-type>"},
      {"</row>", R"(</row><room name="B" type="room" at="7.5 0.15"/>)", 13, "B overlaps A.2"},
      {R"(<entrance at="11.0000)", R"(<entrance at="31)", 14, "not on any floor"},
  }));
  std::string xml = small_ward();
  CAPTURE(becomes);
  const Result<Ward> ward = ward_from(xml.replace(xml.find(was), was.size(), becomes));
  REQUIRE_FALSE(ward);
  CHECK_THAT(ward.error().message, Catch::Contains(cause));
  CHECK(ward.error().line == line);
}

TEST_CASE("the default ward has the rooms, exits and waypoints of a real unit") {
  const Ward ward = require(read_ward(shipped_path("assets/wards/default.xml")));
  CHECK(std::ranges::count(ward.rooms, RoomUse::Patient, &Room::use) >= 26);
  CHECK(ward.zones.size() > 26);
  CHECK(std::ranges::count(ward.doorways, OpeningKind::Exit, &Doorway::kind) == 4);
  for (const std::string name : {"RCP.4104", "RCP.4106", "RCP.4082", "RCP.4045"})
    CHECK(std::ranges::count(ward.rooms, name, &Room::name) == 1);

  for (const Room& room : ward.rooms) {
    if (room.use != RoomUse::Patient) continue;
    CAPTURE(room.name);
    const auto count = [&](WaypointKind kind) {
      return std::ranges::count_if(ward.graph.waypoints, [&](const Waypoint& waypoint) {
        return waypoint.kind == kind &&
               (contains(room.outline, waypoint.position) ||
                distance_to(ward.doorways[*room.door].span, waypoint.position) < 0.01f);
      });
    };
    CHECK(count(WaypointKind::Transition) == 1);
    CHECK(count(WaypointKind::Intermediate) >= 1);
    CHECK(count(WaypointKind::Activity) >= 4);
  }

  const Walls walls(ward.floor);
  CHECK(std::ranges::all_of(ward.graph.links, [&](const Link& link) {
    return walls.is_clear({ward.graph.waypoints[link.a].position, ward.graph.waypoints[link.b].position},
                          0.2f);
  }));
}

}  // namespace wardsim
