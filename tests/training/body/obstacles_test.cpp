#include "training/body/obstacles.h"

#include <algorithm>

#include "base/paths.h"
#include "base/random.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// A wall along y = 0 from x = 0 to 4, with the room to its north, and a 1 m high table at (2, 3).
Ward wall_and_table() {
  Ward ward{.walls = {{{0, 0}, {4, 0}}}};
  ward.fixtures.add({ward.kinds.add({"table", {{{-0.5, 0, -0.5}, {0.5, 1, 0.5}}}}), {{2, 3}, 0}});
  return ward;
}

Vec2 push(const Obstacles& obstacles, Vec2 from, Vec2 step, int times) {
  for (int i = 0; i < times; ++i) from = obstacles.slide(from, step);
  return from;
}

}  // namespace

TEST_CASE("a body slides along a wall and round its end") {
  const Obstacles obstacles(wall_and_table());
  const Vec2 along = push(obstacles, {0.5, 0.5}, {0.04, -0.04}, 50);
  CHECK(along.x == Approx(2.5).margin(0.05));
  CHECK(along.y == Approx(kBodyRadiusM).margin(0.03));
  CHECK(push(obstacles, {4.1, 1}, {0, -0.05}, 60).y < -1);
}

TEST_CASE("people stop the body but not the view, and furniture blocks only what is behind and below it") {
  Obstacles obstacles(wall_and_table());
  obstacles.place_people(std::vector<Vec2>{{2, 1}});
  CHECK(push(obstacles, {0.5, 1}, {0.05, 0}, 25).x == Approx(2 - 2 * kBodyRadiusM).margin(0.03));
  CHECK(obstacles.is_clear(to_world({0, 1}, 0.3f), to_world({4, 1}, 0.3f)));
  CHECK_FALSE(obstacles.is_clear(to_world({2, 1}, 1.6f), to_world({2, -1}, 1.6f)));
  CHECK(obstacles.is_clear(to_world({0, 3}, 1.6f), to_world({3, 3}, 1.1f)));
  CHECK_FALSE(obstacles.is_clear(to_world({0, 3}, 1.6f), to_world({3, 3}, 0.6f)));
}

TEST_CASE("running about at random never takes a body into a wall of the default ward") {
  const Ward ward = require(read_ward(shipped_path("assets/wards/default.xml")));
  const Obstacles obstacles(ward);
  Random random(9);
  float travelled_m = 0;
  for (int run = 0; run < 60; ++run) {
    Vec2 position = ward.spots[SpotId(random.below(ward.spots.size()))].placement.position;
    for (int leg = 0; leg < 12; ++leg) {
      const Vec2 next = push(obstacles, position, direction_of(random.between(-kPi, kPi)) * 0.1f, 25);
      travelled_m += glm::distance(std::exchange(position, next), next);
      CAPTURE(position.x, position.y);
      REQUIRE(ward.room_at(position));
      REQUIRE(std::ranges::none_of(ward.walls,
                                   [&](const Segment& wall) { return distance_to(wall, position) < 0.2f; }));
    }
  }
  CHECK(travelled_m > 700);
}

}  // namespace wardsim
