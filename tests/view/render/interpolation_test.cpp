#include "view/render/interpolation.h"

#include "support/catch.h"

namespace wardsim {

TEST_CASE("between ticks people move and turn the short way, and newcomers stand where they appear") {
  const auto figure = [](int id, Vec2 position, float heading_deg) {
    return Figure{.id = AgentId(id), .motion = {.placement = {position, glm::radians(heading_deg)}}};
  };
  const Snapshot before{10, {figure(1, {9, 9}, 0), figure(3, {0, 0}, 170)}};
  Snapshot after{10.04, {figure(2, {5, 5}, 0), figure(3, {4, 0}, -170)}};
  after.figures[1].motion.action = Action{.time_s = 2};

  const Snapshot shown = interpolate(before, after, 0.25f);
  REQUIRE(shown.figures.size() == 2);
  CHECK(shown.time_s == Approx(10.01));
  CHECK(shown.figures[0].motion.placement.position == Vec2(5, 5));
  CHECK(shown.figures[1].motion.placement.position == Vec2(1, 0));
  CHECK(glm::degrees(shown.figures[1].motion.placement.heading_rad) == Approx(175));
  CHECK(shown.figures[1].motion.action->time_s == Approx(1.97));
}

TEST_CASE("between ticks a cart rolls, wherever it is in the list, and a new item stands where it appears") {
  const Snapshot before{.items = {{ItemKind::DripStand, {{2, 2}}}, {ItemKind::MealCart, {{0, 0}}}}};
  const Snapshot after{.items = {{ItemKind::MealCart, {{0.25f, 0}}}, {ItemKind::DripStand, {{9, 9}}}}};
  const Snapshot shown = interpolate(before, after, 0.5f);
  CHECK(shown.items[0].placement.position == Vec2(0.125f, 0));
  CHECK(shown.items[1].placement.position == Vec2(9, 9));
}

}  // namespace wardsim
