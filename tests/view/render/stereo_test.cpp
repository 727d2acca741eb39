// Where each eye sees an upright black bar, against the geometry of two eyes and a screen.
#include <OgreManualObject.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include "support/catch.h"
#include "view/render/camera.h"
#include "view/window/shaders.h"
#include "view/window/window.h"

namespace wardsim {
namespace {

constexpr PixelSize kStereoFilm{1024, 16};

Picture bar_photograph(StereoMode stereo, float distance_m) {
  Window window(
      {.size = PixelSize{64, 64}, .visible = false, .quality = QualityLevel::Low, .stereo = stereo});
  const SceneManagerPtr scene = window.make_scene_manager();
  Ogre::ManualObject& bar = *scene->createManualObject();
  bar.begin(flat_material(FlatPaint::Decal));
  for (const Vec2 corner : {Vec2(-0.02f, -9), Vec2(0.02f, -9), Vec2(0.02f, 9), Vec2(-0.02f, 9)}) {
    bar.position(corner.x * distance_m, corner.y, -distance_m);
    bar.colour(0, 0, 0);
  }
  bar.quad(0, 1, 2, 3);
  bar.end();
  scene->getRootSceneNode()->attachObject(&bar);
  Ogre::Camera& camera = make_camera(*scene);
  // At the focus, 2 m away, the picture is 4 m wide.
  aim(camera, {.fov_y_rad = kPi / 2, .aspect = 1});
  return window.photograph(camera, kStereoFilm);
}

/// The middle of the dark pixels of one colour among some columns, as a share of those columns.
float bar_middle(const Picture& picture, int channel, int from, int columns) {
  float sum = 0;
  float count = 0;
  for (int column = 0; column < columns; ++column)
    if (picture.rgb[3 * (8 * kStereoFilm.width + from + column) + channel] < 100) {
      sum += column + 0.5f;
      ++count;
    }
  return sum / count / columns;
}

}  // namespace

TEST_CASE("in stereo, near things stand out of the screen and far things lie behind it") {
  const float distance_m = GENERATE(0.5f, 2.f, 20.f);
  // By similar triangles, for eyes 6.25 cm apart: how far right of the left eye's the right eye's image is.
  const float parallax = 0.0625f * (1 - 2 / distance_m) / 4;
  constexpr int kWidth = kStereoFilm.width;

  const Picture pair = bar_photograph(StereoMode::SideBySide, distance_m);
  CHECK(bar_middle(pair, 0, 0, kWidth / 2) == Approx(0.5 - parallax / 2).margin(0.0015));
  CHECK(bar_middle(pair, 0, kWidth / 2, kWidth / 2) == Approx(0.5 + parallax / 2).margin(0.0015));

  const Picture mixed = bar_photograph(StereoMode::Anaglyph, distance_m);
  CHECK(bar_middle(mixed, 0, 0, kWidth) == Approx(0.5 - parallax / 2).margin(0.0015));
  CHECK(bar_middle(mixed, 2, 0, kWidth) == Approx(0.5 + parallax / 2).margin(0.0015));
}

}  // namespace wardsim
