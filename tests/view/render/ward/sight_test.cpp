#include "view/render/ward/sight.h"

#include <algorithm>

#include "base/paths.h"
#include "base/random.h"
#include "support/catch.h"
#include "view/window/stereo.h"

namespace wardsim {
namespace {

Vec2 place_indoors(const Ward& ward, Random& random, Vec2 near, float within_m) {
  for (;;)
    if (const Vec2 point =
            near + Vec2{random.between(-within_m, within_m), random.between(-within_m, within_m)};
        ward.room_at(point))
      return point;
}

bool is_on_screen(const Viewpoint& viewpoint, Vec3 point) {
  const Vec3 offset = point - viewpoint.eye;
  const float half_height_m = glm::dot(offset, viewpoint.direction) * std::tan(viewpoint.fov_y_rad / 2);
  return std::abs(glm::dot(offset, viewpoint.up())) < half_height_m &&
         std::abs(glm::dot(offset, viewpoint.right())) < half_height_m * viewpoint.aspect;
}

TEST_CASE("whatever no wall hides is seen, and most of what one does is not") {
  const Ward ward = require(read_ward(shipped_path("assets/wards/default.xml")));
  WardSight sight(ward);
  Random random(5);
  int shown = 0;
  int missed = 0;
  int hidden = 0;
  int wasted = 0;
  for (int view = 0; view < 600; ++view) {
    // Every other eye is in or by a doorway, where culling goes wrong most easily.
    const Vec2 doorway = ward.doorways[DoorwayId(random.below(ward.doorways.size()))].span.middle();
    const Vec2 eye = place_indoors(ward, random, doorway, view % 2 == 0 ? 0.4f : 6);
    const float tilt_rad = random.between(-1.3f, 0.6f);
    const Viewpoint viewpoint{
        .eye = to_world(eye, 1.6f),
        .direction =
            to_world(direction_of(random.between(-kPi, kPi)) * std::cos(tilt_rad), std::sin(tilt_rad))};
    sight.look(viewpoint);
    for (int target = 0; target < 100; ++target) {
      const Vec2 point = place_indoors(ward, random, eye, target % 2 == 0 ? 3 : 20);
      if (!is_on_screen(viewpoint, to_world(point, random.between(0, kCeilingHeightM)))) continue;
      const bool walled = std::ranges::any_of(
          ward.walls, [&](const Segment& wall) { return intersection({eye, point}, wall).has_value(); });
      const bool seen = sight.sees(point, 0.01f);
      ++(walled ? hidden : shown);
      if (walled != seen) continue;
      // The two disagree, which is harmless only for a hidden point.
      ++(walled ? wasted : missed);
    }
  }
  CHECK(shown > 2000);
  CHECK(missed == 0);
  CHECK(wasted < hidden / 5);
}

TEST_CASE("in stereo, whatever either eye can see is seen") {
  const Ward ward = require(read_ward(shipped_path("assets/wards/default.xml")));
  WardSight sight(ward);
  WardSight one_eyed(ward);
  Random random(8);
  int missed = 0;
  int missed_from_the_middle = 0;
  for (int view = 0; view < 300; ++view) {
    const Vec2 doorway = ward.doorways[DoorwayId(random.below(ward.doorways.size()))].span.middle();
    // A far focus sets the eyes half a metre apart, so that they often differ.
    Viewpoint middle{.eye = to_world(place_indoors(ward, random, doorway, 2), 1.6f),
                     .direction = to_world(direction_of(random.between(-kPi, kPi)), 0),
                     .focus_m = 16};
    one_eyed.look(middle);
    middle.stereo = true;
    sight.look(middle);
    for (int target = 0; target < 100; ++target) {
      Viewpoint side = middle;
      side.eye += middle.right() * (middle.focus_m * (target % 2 == 0 ? kEyeOffsetShare : -kEyeOffsetShare));
      const Segment ray{to_plan(side.eye), place_indoors(ward, random, to_plan(middle.eye), 8)};
      const auto blocks = [&](const Segment& wall) { return intersection(ray, wall).has_value(); };
      if (!is_on_screen(side, to_world(ray.b, 1.6f)) || std::ranges::any_of(ward.walls, blocks)) continue;
      missed += sight.sees(ray.b, 0.01f) ? 0 : 1;
      missed_from_the_middle += one_eyed.sees(ray.b, 0.01f) ? 0 : 1;
    }
  }
  CHECK(missed == 0);
  CHECK(missed_from_the_middle > 20);
}

TEST_CASE("from the air, whatever is in the picture is seen") {
  const Ward ward = require(read_ward(shipped_path("assets/wards/default.xml")));
  WardSight sight(ward);
  Random random(9);
  const Viewpoint air{.projection = Projection::Aerial,
                      .eye = to_world(ward.entrance.position, 12),
                      .direction = glm::normalize(Vec3(1, -1.2f, -0.4f)),
                      .fov_y_rad = 0.6f};
  sight.look(air);
  int shown = 0;
  for (int target = 0; target < 2000; ++target) {
    const Vec2 point = place_indoors(ward, random, ward.entrance.position, 30);
    if (!is_on_screen(air, to_world(point, random.between(0, 2)))) continue;
    ++shown;
    REQUIRE(sight.sees(point, 0.01f));
  }
  CHECK(shown > 50);
  CHECK(sight.rooms().size() < ward.rooms.size());
}

TEST_CASE("from above, the rooms in the frame are seen") {
  const Ward ward = require(read_ward(shipped_path("assets/wards/default.xml")));
  WardSight sight(ward);
  const Vec2 middle = ward.entrance.position;
  sight.look(
      {.projection = Projection::Top, .eye = to_world(middle, 30), .direction = {0, -1, 0}, .span_y_m = 200});
  CHECK(sight.rooms().size() == ward.rooms.size());
  sight.look(
      {.projection = Projection::Top, .eye = to_world(middle, 30), .direction = {0, -1, 0}, .span_y_m = 4});
  CHECK(sight.sees(middle, 0.2f));
  CHECK(sight.rooms().size() < 8);
}

}  // namespace
}  // namespace wardsim
