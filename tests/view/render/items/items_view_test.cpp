#include "view/render/items/items_view.h"

#include <algorithm>

#include <glm/common.hpp>

#include "model/ward/item_places.h"
#include "support/catch.h"
#include "view/render/camera.h"
#include "view/window/window.h"

namespace wardsim {
namespace {

constexpr PixelSize kItemFilm{640, 360};

interior::Probes even_light(float level) {
  interior::AmbientCube cube;
  cube.sides.fill(Vec3(level));
  return {{0, 0}, 1, 1, std::vector(interior::Probes::kHeightsM.size(), cube)};
}

/// Items against an empty background, from 3 m to the south of the origin.
struct ItemStudio {
  Picture photograph(const std::vector<WardItem>& items, bool seen = true) {
    const Viewpoint viewpoint{
        .eye = {0, 1.6, 3}, .direction = glm::normalize(Vec3(0, -0.8, -3)), .height_px = kItemFilm.height};
    aim(camera, viewpoint);
    view.update(items, viewpoint, QualityLevel::Medium, [&](Vec2, float) { return seen; });
    return window.photograph(camera, kItemFilm);
  }

  items::ItemArt art = items::make_item_art();
  interior::Probes probes = even_light(0.6f);
  Window window{{.visible = false}};
  SceneManagerPtr scene = window.make_scene_manager();
  Ogre::Camera& camera = make_camera(*scene);
  ItemsView view{*scene, art, {}, probes};
};

int pixels_apart(const Picture& a, const Picture& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.rgb.size(); i += 3)
    if (!std::equal(&a.rgb[i], &a.rgb[i] + 3, &b.rgb[i])) ++count;
  return count;
}

WardItem facing_south(ItemKind kind, float x = 0) { return {kind, {{x, 0}, -kPi / 2}}; }

TEST_CASE("each item fills its extent, and coarser levels have fewer triangles") {
  const items::ItemArt art = items::make_item_art();
  for (std::size_t kind = 0; kind < kItemKindNames.size(); ++kind) {
    const items::ItemMesh& mesh = art.meshes[kind];
    Vec3 least(9);
    Vec3 most(-9);
    for (const std::uint32_t index : std::span(mesh.indices).first(mesh.details[0].count)) {
      least = glm::min(least, mesh.vertices[index].position);
      most = glm::max(most, mesh.vertices[index].position);
    }
    const auto [low, high] = extent_of(static_cast<ItemKind>(kind));
    const Vec3 error = glm::max(glm::abs(least - low), glm::abs(most - high));
    CAPTURE(kItemKindNames[kind], error.x, error.y, error.z);
    CHECK(std::max({error.x, error.y, error.z}) < 0.05f);
    CHECK(mesh.details.back().count < mesh.details.front().count);
  }
}

TEST_CASE("every item shows from 3 m, each copy is drawn, and one out of sight is not") {
  ItemStudio studio;
  const Picture empty = studio.photograph({});
  for (std::size_t kind = 0; kind < kItemKindNames.size(); ++kind) {
    CAPTURE(kItemKindNames[kind]);
    CHECK(pixels_apart(studio.photograph({facing_south(static_cast<ItemKind>(kind))}), empty) > 60);
  }
  const WardItem left = facing_south(ItemKind::MealCart, -1);
  const WardItem right = facing_south(ItemKind::MealCart, 1);
  const int one = pixels_apart(studio.photograph({left}), empty);
  CHECK(pixels_apart(studio.photograph({left, right}), empty) == Approx(2 * one).epsilon(0.1));
  CHECK(pixels_apart(studio.photograph({left, right}, false), empty) == 0);
}

TEST_CASE("an item is as bright as the light where it stands") {
  ItemStudio studio;
  const auto brightness = [&](float level) {
    studio.probes = even_light(level);
    const Picture picture = studio.photograph({facing_south(ItemKind::HousekeepingCart)});
    return picture.rgb[3 * (kItemFilm.height * 6 / 10 * kItemFilm.width + kItemFilm.width / 2)];
  };
  CHECK(brightness(0.6f) > brightness(0.1f) + 40);
}

}  // namespace
}  // namespace wardsim
