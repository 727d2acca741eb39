#include "base/geometry.h"

#include "base/random.h"
#include "support/catch.h"

namespace wardsim {

TEST_CASE("a model facing north has its left to the west") {
  const Placement north{{10, 20}, kPi / 2};
  CHECK(glm::distance(north.model_to_world({0, 1, 2}), Vec3(10, 1, -22)) < 1e-5f);
  CHECK(glm::distance(north.model_to_world({3, 0, 0}), Vec3(7, 0, -20)) < 1e-5f);
}

TEST_CASE("a placement's matrices agree with its points and do not mirror") {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const Placement placement{{random.between(-9, 9), random.between(-9, 9)}, random.between(-4, 4)};
    const Vec3 point{random.between(-3, 3), random.between(0, 3), random.between(-3, 3)};
    CHECK(glm::distance(Vec3(placement.model_to_world() * glm::vec4(point, 1)),
                        placement.model_to_world(point)) < 1e-4f);
    CHECK(glm::distance(Vec3(placement.plan_to_world() * glm::vec4(point, 1)),
                        to_world(placement.apply(to_plan(point)), point.y)) < 1e-4f);
    const Mat4 model = placement.model_to_world();
    CHECK(glm::dot(glm::cross(Vec3(model[0]), Vec3(model[1])), Vec3(model[2])) == Approx(1));
  }
}

TEST_CASE("an L-shaped ring has its area and leaves out its notch") {
  const Polygon ring{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 3}, {0, 3}};
  CHECK(signed_area(ring) == 6);
  CHECK(contains(ring, {0.5, 2.5}));
  CHECK(contains(ring, {0.5, 1}));
  CHECK_FALSE(contains(ring, {2, 2}));
  CHECK_FALSE(contains(ring, {-1, 1}));
}

TEST_CASE("segments meet only within their ends") {
  CHECK(intersection({{0, 0}, {4, 0}}, {{1, -1}, {1, 1}}) == 0.25f);
  CHECK_FALSE(intersection({{0, 0}, {4, 0}}, {{5, -1}, {5, 1}}));
  CHECK(distance_to({{0, 0}, {4, 0}}, {7, 4}) == 5);
}

}  // namespace wardsim
