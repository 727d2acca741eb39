#include <algorithm>
#include <cmath>

#include "art/equipment/modelling.h"
#include "art/interior/light/tracer.h"
#include "support/catch.h"
#include "view/cleaning/skin_paint.h"
#include "view/cleaning/work_place.h"

namespace wardsim {
namespace {

std::shared_ptr<const cleaning::Exercise> shipped_room() {
  return require(cleaning::read_exercise(cleaning::default_exercise()));
}

/// A skin with one texel at each of these points.
equipment::EquipmentArt skin_at(const std::vector<Vec3>& points, Vec3 normal) {
  equipment::EquipmentArt art;
  for (const Vec3 point : points)
    art.texels.push_back({point, normal, static_cast<std::uint32_t>(art.texels.size())});
  art.skin.pixels.resize(points.size());
  return art;
}

TEST_CASE("Every sensitive area of the shipped equipment lies on the mesh that is drawn") {
  const auto exercise = shipped_room();
  for (const cleaning::PlacedComponent& component : exercise->components) {
    CAPTURE(component.name);
    const interior::Model model = equipment::model_of(exercise->pieces[component.piece], {});
    std::vector<const interior::Patch*> patches;
    patches.reserve(model.patches.size());
    for (const interior::Patch& patch : model.patches) patches.push_back(&patch);
    const interior::Tracer tracer(patches);
    for (const cleaning::Area& area : component.areas)
      for (const Vec3 point : path_of(component, area)) {
        const Vec3 normal = component.surface.normal_at(point);
        // A hair aside, since a ray can slip between the triangles that meet in the middle of a disc.
        const std::optional<interior::Hit> hit = tracer.trace(point + 2e-4f + 0.02f * normal, -normal);
        REQUIRE(hit);
        CHECK_FALSE(hit->from_behind);
        CHECK(hit->distance_m == Approx(0.02).margin(0.004));
      }
  }
}

TEST_CASE("A stroke shows wet along its whole path, and nowhere else, until it dries") {
  equipment::EquipmentArt art = skin_at({{0.1, 0, 0}, {0.1, 0, 0.2}}, {0, 1, 0});
  Wetness wetness(art, {.dries_s = 12, .soak = 0});
  wetness.sweep({.point = {0, 0, 0}}, {.point = {0.2, 0, 0}}, 0.05f, 1, 0.03f);
  const auto wet_at = [&](double time_s) {
    wetness.paint(time_s, art.skin);
    return static_cast<int>(art.skin.pixels[0][equipment::Wet]);
  };
  CHECK(wet_at(1) == 255);
  CHECK(art.skin.pixels[1][equipment::Wet] == 0);
  CHECK(wet_at(12) > 0);
  CHECK(wet_at(12) < 128);
  CHECK(wet_at(13.1) == 0);
  CHECK_FALSE(wetness.paint(14, art.skin));
}

TEST_CASE("Gel glows only where the tool has not been") {
  cleaning::Tracker tracker(shipped_room());
  const cleaning::Component& screen = tracker.exercise().components[cleaning::ComponentId(0)];
  const std::vector<Vec3> path = path_of(screen, screen.areas.front());
  const Vec3 normal = screen.surface.normal_at(path.front());
  for (const double time_s : {0.0, 1.0})
    tracker.feed({time_s, cleaning::Tool::Wipe, {path.front() + 0.2f * normal, -normal}});
  equipment::EquipmentArt art = skin_at({path.front(), path.back(), path.back() + 0.1f * normal}, normal);
  paint_gel(tracker, art, art.skin);
  CHECK(art.skin.pixels[0][equipment::Gel] == 0);
  CHECK(art.skin.pixels[1][equipment::Gel] == 255);
  CHECK(art.skin.pixels[2][equipment::Gel] == 0);
}

}  // namespace
}  // namespace wardsim
