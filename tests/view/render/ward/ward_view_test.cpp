#include "view/render/ward/ward_view.h"

#include <algorithm>

#include "base/paths.h"
#include "support/catch.h"
#include "view/render/camera.h"
#include "view/window/window.h"

namespace wardsim {
namespace {

constexpr PixelSize kFilm{480, 270};

struct Visit {
  Picture photograph(const Viewpoint& viewpoint, double time_s = 0,
                     QualityLevel quality = QualityLevel::Medium) {
    aim(camera, viewpoint);
    view->update(viewpoint, time_s, quality);
    return window.photograph(camera, kFilm);
  }

  Ward ward = require(read_ward(shipped_path("tests/art/interior/odd_ward.xml")));
  interior::WardArt art =
      interior::make_ward_art(ward, interior::Daytime::Night, {}, ArtCache(), interior::Finish::Draft);
  Window window{{.visible = false, .quality = QualityLevel::Medium}};
  SceneManagerPtr scene = window.make_scene_manager();
  Ogre::Camera& camera = make_camera(*scene);
  std::unique_ptr<WardView> view = std::make_unique<WardView>(*scene, ward, art);
};

Viewpoint standing(Vec2 place, float heading_rad) {
  return {.eye = to_world(place, 1.6f),
          .direction = to_world(direction_of(heading_rad), 0),
          .height_px = kFilm.height};
}

Vec3 pixel_of(const Picture& picture, int index) {
  return {picture.rgb[3 * index], picture.rgb[3 * index + 1], picture.rgb[3 * index + 2]};
}

int count_pixels(const std::function<bool(int)>& matches) {
  int count = 0;
  for (int index = 1; index < kFilm.width * kFilm.height; ++index) count += matches(index) ? 1 : 0;
  return count;
}

TEST_CASE("no background shows through the ward from inside, and none of the ward outlives its view") {
  Visit visit;
  std::vector<Picture> pictures;
  for (const Vec2 place : {Vec2(7, 1.5), Vec2(2.1, 3.07), Vec2(15.5, 3), Vec2(11, -3)})
    for (int turn = 0; turn < 4; ++turn)
      pictures.push_back(visit.photograph(standing(place, 0.2f + turn * kPi / 2)));
  visit.view.reset();
  const Picture empty = visit.window.photograph(visit.camera, kFilm);
  const Vec3 background = pixel_of(empty, 0);
  CHECK(count_pixels([&](int i) { return pixel_of(empty, i) != background; }) == 0);
  for (const Picture& picture : pictures)
    CHECK(count_pixels([&](int i) { return pixel_of(picture, i) == background; }) < 10);
}

TEST_CASE("a monitor is live while the rest of the room is still") {
  Visit visit;
  const Viewpoint at_monitor = standing({4, 4.45}, 0);
  const Picture before = visit.photograph(at_monitor, 10);
  const Picture after = visit.photograph(at_monitor, 10.3);
  const int changed = count_pixels([&](int i) { return pixel_of(before, i) != pixel_of(after, i); });
  CHECK(changed > 200);
  CHECK(changed < 80 * 60);
}

TEST_CASE("edge smoothing leaves fewer hard steps between pixels") {
  Visit visit;
  const auto hard_steps = [&](QualityLevel quality) {
    const Picture picture = visit.photograph(standing({2, 3.8}, 0.6f), 0, quality);
    return count_pixels(
        [&](int i) { return glm::distance(pixel_of(picture, i), pixel_of(picture, i - 1)) > 70; });
  };
  CHECK(hard_steps(QualityLevel::Medium) < 0.85 * hard_steps(QualityLevel::Low));
}

TEST_CASE("from above, floors show between dark wall tops") {
  Visit visit;
  const auto below = [&](Vec2 place) {
    const Viewpoint top{.projection = Projection::Top,
                        .eye = to_world(place, 30),
                        .direction = {0, -1, 0},
                        .span_y_m = 10,
                        .height_px = kFilm.height};
    return pixel_of(visit.photograph(top), kFilm.height / 2 * kFilm.width + kFilm.width / 2);
  };
  const Vec3 wall_top(0x39, 0x47, 0x4F);
  CHECK(glm::distance(below({4.5, 3.075}), wall_top) < 3);
  CHECK(glm::distance(below({2.1, 3.075}), wall_top) > 25);
  CHECK(glm::distance(below({4.5, 1.5}), wall_top) > 80);
}

}  // namespace
}  // namespace wardsim
