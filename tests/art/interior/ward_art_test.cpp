#include "art/interior/ward_art.h"

#include <algorithm>
#include <set>

#include "art/interior/shapes/region.h"
#include "art/interior/tone.h"
#include "base/files.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim::interior {
namespace {

std::filesystem::path odd_ward_path() { return shipped_path("tests/art/interior/odd_ward.xml"); }

WardArt draft_of(const Ward& ward, Daytime daytime = Daytime::Day) {
  return make_ward_art(ward, daytime, {}, ArtCache(), Finish::Draft);
}

const Room& room_named(const Ward& ward, const std::string& name) {
  return *std::ranges::find(ward.rooms, name, &Room::name);
}

/// The green of the lightmap on the floor at a point of the room type's own plan, or -1 if there is no floor.
int floor_light(const RoomArt& room, const Image& lightmap, Vec2 point) {
  for (const Piece& piece : room.pieces)
    for (std::uint32_t i = 0;
         room.layers[piece.layer].pattern == Pattern::Vinyl && i < piece.details[0].count; i += 3) {
      const auto corner = [&](int which) {
        return room.vertices[room.indices[piece.details[0].first + i + which % 3]];
      };
      const Triangle triangle{to_plan(corner(0).position), to_plan(corner(1).position),
                              to_plan(corner(2).position)};
      if (!contains(triangle, point)) continue;
      Vec2 uv(0);
      for (int c = 0; c < 3; ++c)
        uv += corner(c).light_uv *
              signed_area(Triangle{point, triangle[(c + 1) % 3], triangle[(c + 2) % 3]}) /
              signed_area(triangle);
      return lightmap.pixels[static_cast<int>(uv.y * lightmap.height) * lightmap.width +
                             static_cast<int>(uv.x * lightmap.width)][1];
    }
  return -1;
}

std::set<std::filesystem::path> entries_of(const Scratch& cache) {
  return {std::filesystem::directory_iterator(cache.path()), std::filesystem::directory_iterator()};
}

TEST_CASE("light shows no seam where two corridors join") {
  const Ward ward = require(read_ward(odd_ward_path()));
  const WardArt art = draft_of(ward);
  const RoomArt& west = art.types[room_named(ward, "West").type];
  const RoomArt& bend = art.types[room_named(ward, "Bend").type];
  for (const float y : {0.45f, 1.f, 1.5f, 2.f, 2.55f}) {
    const int before = floor_light(west, west.lightmap, {6.99, y});
    CHECK(before > 180);
    CHECK(std::abs(before - floor_light(bend, bend.lightmap, {7.01, y})) <= 4);
  }
}

TEST_CASE("a bed shades the floor, and the sun reaches only the rooms that face it") {
  const Ward ward = require(read_ward(odd_ward_path()));
  const WardArt art = draft_of(ward);
  const RoomArt& room = art.types[room_named(ward, "North").type];
  CHECK(floor_light(room, room.lightmap, {3.1, 2.55}) < floor_light(room, room.lightmap, {1.2, 1.2}) - 30);
  REQUIRE_FALSE(room.sunlit_lightmap.pixels.empty());
  CHECK(floor_light(room, room.sunlit_lightmap, {1.1, 3.5}) >
        floor_light(room, room.lightmap, {1.1, 3.5}) + 20);
  CHECK(floor_light(room, room.sunlit_lightmap, {1.1, 0.5}) == floor_light(room, room.lightmap, {1.1, 0.5}));
  const Decor& north = art.decor[*ward.room_at({2, 4})];
  const Decor& south = art.decor[*ward.room_at({11, -1})];
  CHECK((south.sunlit && !north.sunlit));
  CHECK(south.tints != north.tints);
}

TEST_CASE("probes turn with their room, and night is darker but never black") {
  const Ward ward = require(read_ward(odd_ward_path()));
  const WardArt day = draft_of(ward);
  const WardArt night = draft_of(ward, Daytime::Night);
  for (const std::string name : {"North", "South"}) {
    const Placement& placement = room_named(ward, name).placement;
    const Vec3 by_window = to_world(placement.apply(Vec2(1.3, 4)), 1.5f);
    const Vec3 outwards = to_world(left_of(direction_of(placement.heading_rad)), 0);
    const AmbientCube cube = day.probes.light_at(by_window);
    CHECK(luminance(cube.facing(outwards)) > 1.5f * luminance(cube.facing(-outwards)));
  }
  for (const Vec2 place : {Vec2(3, 1.5), Vec2(15, 2.5), Vec2(2.1, 3.1), Vec2(2.5, 5)}) {
    const auto level = [&](const WardArt& art) {
      return luminance(art.probes.light_at(to_world(place, 1.1f)).facing(glm::normalize(Vec3(1))));
    };
    CHECK(level(day) == Approx(0.75).margin(0.3));
    CHECK(level(night) < 0.65f * level(day));
    CHECK(level(night) > 0.1f);
  }
}

TEST_CASE("baking tells its progress, and is done again only for what has changed") {
  const Scratch cache;
  const Scratch scratch;
  std::string xml = *read_file(odd_ward_path());
  std::vector<float> told;
  const auto bake_ward = [&] {
    told.clear();
    const Ward ward = require(read_ward(scratch.write("ward.xml", xml)));
    return make_ward_art(
        ward, Daytime::Day, [&](std::string_view, float done) { told.push_back(done); },
        ArtCache(cache.path()), Finish::Draft);
  };
  const WardArt baked = bake_ward();
  CHECK((told.size() > 20 && std::ranges::is_sorted(told) && told.back() == 1));
  const auto entries = entries_of(cache);

  const WardArt loaded = bake_ward();
  CHECK(told.size() < 5);
  for (const RoomTypeId type : baked.types.ids())
    CHECK(content_key(loaded.types[type]) == content_key(baked.types[type]));

  xml.replace(xml.find("at=\"0 2.5\""), 10, "at=\"0 2.6\"");
  bake_ward();
  CHECK(entries_of(cache).size() == entries.size() + 1);
}

}  // namespace
}  // namespace wardsim::interior
