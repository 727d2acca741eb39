#include "model/layout/generator.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/paths.h"
#include "model/floor/region.h"
#include "model/floor/walls.h"
#include "model/layout/room_words.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

Ward generated(std::size_t rooms) {
  return require(read_ward_text(require(generate_ward(rooms)), "generated"));
}

TEST_CASE("a generated ward of any size has its rooms, all within reach, and few room types") {
  const std::size_t rooms = GENERATE(1, 2, 6, 7, 13, 26, 27, 53, 160);
  CAPTURE(rooms);
  const Ward ward = generated(rooms);
  CHECK(static_cast<std::size_t>(std::ranges::count(ward.rooms, RoomUse::Patient, &Room::use)) == rooms);
  CHECK(std::ranges::count(ward.types, RoomUse::Patient, &RoomType::use) <= 3);
  CHECK(std::ranges::count(ward.rooms, RoomUse::Station, &Room::use) * 26 >= static_cast<long>(rooms));
  CHECK(std::ranges::count(ward.doorways, OpeningKind::Exit, &Doorway::kind) >= 2);
}

TEST_CASE("a large ward has about the default ward's floor for each bed, and links that grow with its size") {
  const auto floor_per_bed_m2 = [](const Ward& ward) {
    return area_m2(rings_of(ward.floor.parts[0])) / ward.zones.size();
  };
  const Ward usual = require(read_ward(shipped_path("assets/wards/default.xml")));
  const Ward large = generated(208);
  CHECK(floor_per_bed_m2(large) == Approx(floor_per_bed_m2(usual)).epsilon(0.15));
  const auto [low, high] = bounds_of(large.floor.parts[0].outline);
  CHECK((high.x - low.x) / (high.y - low.y) == Approx(1.75).margin(0.75));  // Wings come whole.
  CHECK(large.graph.links.size() < 8 * usual.graph.links.size());

  const Walls walls(large.floor);
  CHECK(std::ranges::all_of(large.graph.links, [&](const Link& link) {
    return walls.is_clear({large.graph.waypoints[link.a].position, large.graph.waypoints[link.b].position},
                          0.2f);
  }));
}

TEST_CASE("a ward for a log has each of its rooms by name, whatever they are called") {
  const Scratch scratch;
  std::string rows;
  int time_s = 0;
  for (const char* room : {"Bed 10,", "Bed 9,", "Corridor,PT BEDROOM", "<A&B>,", "R7,Clean utility"})
    for (const char* event : {"ENTER", "EXIT"})
      rows += fmt::format("{},N1,Nurse,{},{}\n", time_s += 30, event, room);
  const SensorLog log = require(read_sensor_log(scratch.write("log.csv", rows)));
  const Ward ward = require(read_ward_text(require(generate_ward(log)), "generated"));
  const auto room = [&](const std::string& name) {
    const auto found = std::ranges::find(ward.rooms, name, &Room::name);
    REQUIRE(found != ward.rooms.end());
    return *found;
  };
  CHECK(room("Corridor").use == RoomUse::Patient);
  CHECK(room("<A&B>").use == RoomUse::Patient);
  CHECK(room("R7").use == RoomUse::Utility);
  CHECK(room("Bed 10").placement.position.x - room("Bed 9").placement.position.x == Approx(4.55));
}

TEST_CASE("too few or too many rooms are refused") {
  CHECK_FALSE(generate_ward(0));
  CHECK_THAT(generate_ward(1501).error().message, Catch::Contains("1500"));
}

TEST_CASE("a room's use and beds are read from its words") {
  CHECK(use_from_words("PT BEDROOM") == RoomUse::Patient);
  CHECK(use_from_words("Patient toilet") == RoomUse::Utility);
  CHECK(use_from_words("Nurses' Station") == RoomUse::Station);
  CHECK(use_from_words("Staff lounge") == RoomUse::Staff);
  CHECK_FALSE(use_from_words("Room 12, Shallow end"));
  CHECK(beds_from_words("Bay 2 (4-bed)") == 4);
  CHECK_FALSE(beds_from_words("Bed 4"));
}

}  // namespace
}  // namespace wardsim
