#include "model/floor/walls.h"

#include <algorithm>

#include "crowd_scenes/random_trials.h"
#include "support/catch.h"

namespace wardsim {
namespace {

Vec2 somewhere(Random& random) {
  const float x = random.between(-13, 13);
  return {x, random.between(-13, 13)};
}

float distance_between(const Segment& a, const Segment& b) {
  if (intersection(a, b)) return 0;
  return std::min({distance_to(a, b.a), distance_to(a, b.b), distance_to(b, a.a), distance_to(b, a.b)});
}

}  // namespace

TEST_CASE("The index of walls answers as a look at every wall would") {
  const Walls walls(random_hall(GENERATE(1, 2, 3)));
  Random random(1);
  int clear = 0;
  int wrong = 0;
  for (int i = 0; i < 5000; ++i) {
    const Vec2 from = somewhere(random);
    Vec2 run = somewhere(random) * random.between(0, 0.6f);
    if (i % 5 < 2) run[i % 5] = 0;
    const float radius_m = random.between(0.01f, 0.9f);
    float line_m = 100;
    float point_m = 2;
    for (const Wall& wall : walls.all()) {
      line_m = std::min(line_m, distance_between({from, from + run}, {wall.start, wall.end}));
      point_m = std::min(point_m, distance_to({wall.start, wall.end}, from));
    }
    if (line_m > radius_m) ++clear;
    if (std::abs(line_m - radius_m) > 1e-4f &&
        walls.is_clear({from, from + run}, radius_m) != (line_m > radius_m))
      ++wrong;
    if (std::abs(walls.clearance_m(from, 2) - point_m) > 1e-4f) ++wrong;
  }
  CHECK(wrong == 0);
  CHECK(clear > 500);
  CHECK(clear < 4500);
}

TEST_CASE("Holes are not floor, and walls push a body out of a corner") {
  const Walls walls(floor_of("POLYGON ((0 0, 6 0, 6 6, 0 6), (2 2, 4 2, 4 4, 2 4))"));
  CHECK(walls.on_floor({1, 2}));
  CHECK_FALSE(walls.on_floor({3, 3}));
  CHECK_FALSE(walls.on_floor({-1, 2}));
  CHECK(glm::distance(walls.pushed_clear({0.05f, 0}, 0.25f).value(), Vec2(0.25f)) < 0.002f);
  CHECK_FALSE(walls.pushed_clear({1, 3}, 1.2f));
}

}  // namespace wardsim
