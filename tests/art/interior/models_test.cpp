#include <algorithm>
#include <limits>

#include <glm/common.hpp>

#include "art/interior/building/building.h"
#include "art/interior/light/tracer.h"
#include "art/interior/props/props.h"
#include "base/paths.h"
#include "support/catch.h"

namespace wardsim::interior {
namespace {

Palette day_palette() { return require(read_palette(shipped_path("assets/interior.xml"), Daytime::Day)); }
FixtureKinds shipped_kinds() { return require(read_fixture_kinds(shipped_path("assets/fixtures.xml"))); }

Model prop_of(const FixtureKind& kind) {
  Model model;
  const Palette palette = day_palette();
  Kit kit(model, palette, kind.name);
  add_prop(kit, kind, "Label");
  return model;
}

Tracer tracer_of(const Model& model) {
  std::vector<const Patch*> patches;
  patches.reserve(model.patches.size());
  for (const Patch& patch : model.patches) patches.push_back(&patch);
  return Tracer(patches);
}

std::vector<Vec3> points_of(const Model& model) {
  std::vector<Vec3> points;
  for (const Patch& patch : model.patches)
    for (const Corner& corner : corners_of(patch)) points.push_back(corner.position);
  return points;
}

float distance_to_surface(const Tracer& tracer, Vec3 point) {
  Random random(1);
  float nearest_m = std::numeric_limits<float>::max();
  for (int ray = 0; ray < 400; ++ray) {
    const Vec3 direction =
        glm::normalize(Vec3{random.normal(0, 1), random.normal(0, 1), random.normal(0, 1)});
    if (const std::optional<Hit> hit = tracer.trace(point - direction * 0.001f, direction))
      nearest_m = std::min(nearest_m, hit->distance_m);
  }
  return nearest_m;
}

TEST_CASE("every shipped kind has a prop, with a surface within 2 cm of each anchor that is reached for") {
  for (const FixtureKind& kind : shipped_kinds()) {
    const Model model = prop_of(kind);
    CAPTURE(kind.name);
    CHECK(model.patches.size() > 6 * kind.solids.size());
    const Tracer tracer = tracer_of(model);
    for (const auto& [name, anchor] : kind.anchors) {
      INFO(name);
      if (name != "hips" && name != "lap") CHECK(distance_to_surface(tracer, anchor) < 0.02f);
    }
  }
}

TEST_CASE("a prop fills its solid, and keeps to it wherever a body could brush past") {
  for (const FixtureKind& kind : shipped_kinds())
    for (const auto& [low, high] : kind.solids) {
      Vec3 least(9);
      Vec3 most(-9);
      float overhang_m = 0;
      for (const Vec3 point : points_of(prop_of(kind))) {
        least = glm::min(least, point);
        most = glm::max(most, point);
        const bool flat_on_wall = low.z == 0 && point.z < 0.1f;
        if (point.y > 0.2f && point.y < high.y && !flat_on_wall)
          overhang_m = std::max(overhang_m, glm::distance(point, glm::clamp(point, low, high)));
      }
      least.y = 0;  // A solid runs down to the floor even under something that hangs.
      const Vec3 unfilled = glm::max(least - low, high - most);
      CAPTURE(kind.name);
      CHECK(overhang_m < 0.07f);
      CHECK(std::max({unfilled.x, unfilled.y, unfilled.z}) < 0.08f);
    }
}

TEST_CASE("a kind with no prop is drawn as its solids") {
  const Tracer tracer = tracer_of(prop_of({.name = "hoist", .solids = {{{-1, 0, 0}, {1, 1.5, 1}}}}));
  CHECK(tracer.trace({0, 2, 0.5}, -kAlongY).value_or(Hit()).distance_m == Approx(0.5));
}

TEST_CASE("a bed is made up over a patient, and open on the patient's right") {
  const Tracer tracer = tracer_of(prop_of({.name = "bed"}));
  const auto height_m = [&](float x, float z) {
    return 2 - tracer.trace({x, 2, z}, -kAlongY).value_or(Hit()).distance_m;
  };
  CHECK(height_m(0, 1.1f) == Approx(0.94).margin(0.03));
  CHECK(height_m(0.1f, 1.98f) > height_m(0.1f, 1.75f) + 0.05f);
  for (const float z : {0.4f, 0.7f, 1.f, 1.3f, 1.6f}) CHECK(tracer.is_clear({-0.8, 0.8, z}, {-0.47, 0.8, z}));
}

TEST_CASE(
    "every room has a whole floor, a whole ceiling and a lamp, and its trim keeps within 13 cm of the "
    "walls") {
  const Ward ward = require(
      read_ward(shipped_path(GENERATE("assets/wards/default.xml", "tests/art/interior/odd_ward.xml"))));
  const Palette palette = day_palette();
  for (const RoomTypeId id : ward.types.ids()) {
    Brief brief = brief_for(ward, id);
    RoomType bare = brief.type;
    bare.furnishings.clear();
    const Model model = model_room({bare, ward.kinds, brief.door_labels, brief.open_floor}, palette);
    CAPTURE(bare.name);
    const Region walkway = grow({bare.outline}, -0.13f);
    CHECK(std::ranges::count_if(points_of(model), [&](Vec3 point) {
            return point.y > 0.01f && point.y < 2 && covers(walkway, to_plan(point));
          }) == 0);

    const Tracer tracer = tracer_of(model);
    const auto [low, high] = bounds_of(bare.outline);
    Random random(2);
    int leaks = 0;
    for (int ray = 0; ray < 300; ++ray) {
      const Vec2 at{random.between(low.x, high.x), random.between(low.y, high.y)};
      const std::optional<Hit> hit = tracer.trace(to_world(at, 1), ray % 2 == 0 ? kAlongY : -kAlongY);
      if (covers(walkway, at) && (!hit || hit->from_behind)) ++leaks;
    }
    CHECK(leaks == 0);
    CHECK_FALSE(model.lamps.empty());
  }
}

}  // namespace
}  // namespace wardsim::interior
