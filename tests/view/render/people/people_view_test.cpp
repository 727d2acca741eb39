#include "view/render/people/people_view.h"

#include <numeric>
#include <utility>

#include "base/paths.h"
#include "model/motion/animator.h"
#include "support/catch.h"
#include "view/render/camera.h"
#include "view/render/people/draw_list.h"
#include "view/window/window.h"

namespace wardsim {
namespace {

bool is_violet(Vec3 c) { return c.b > c.g + 50 && c.r > c.g + 15; }
bool is_yellow(Vec3 c) { return c.g > c.b + 60 && c.g > 0.8f * c.r; }
bool is_skin(Vec3 c) { return c.r > c.g + 20 && c.g > c.b && c.g < 0.85f * c.r; }
bool is_blue(Vec3 c) { return c.b > c.r + 50 && c.g > c.r; }

Cast one_nurse() {
  Cast cast;
  cast.looks.add({.physique = {.height_m = 1.6f},
                  .face = cast.faces.add({}),
                  .colours = {.skin = 0xbd8760, .top = 0x3f8fc4, .trim = 0x3f8fc4, .trousers = 0x3f8fc4}});
  return cast;
}

/// A nurse at the origin who faces the camera, under an even light.
struct Studio {
  Studio() { set_light(0.45f); }

  void set_light(float brightness) {
    for (interior::AmbientCube& cube : probes.cubes) cube.sides.fill(Vec3(brightness));
  }

  void update(float dt_s = 0, bool in_seen_room = true) {
    view->update({&nurse, 1}, viewpoint, window.quality(), dt_s, [=](Vec2, float) { return in_seen_room; });
  }

  /// The colour of each pixel that `matches`.
  std::vector<Vec3> shown(bool (*matches)(Vec3)) {
    aim(camera, viewpoint);
    const Picture picture = window.photograph(camera, {400, 400});
    std::vector<Vec3> pixels;
    for (std::size_t i = 0; i < picture.rgb.size(); i += 3)
      if (const Vec3 colour(picture.rgb[i], picture.rgb[i + 1], picture.rgb[i + 2]); matches(colour))
        pixels.push_back(colour);
    return pixels;
  }

  std::size_t count(bool (*matches)(Vec3)) {
    update();
    return shown(matches).size();
  }

  Cast cast = one_nurse();
  people::PeopleArt art = people::make_people_art(cast, {});
  ClipLibrary clips = require(read_clip_library(
      shipped_path("assets"), require(read_fixture_kinds(shipped_path("assets/fixtures.xml")))));
  interior::Probes probes{.columns = 1, .rows = 1, .cubes = {3, interior::AmbientCube()}};
  Window window{{.visible = false, .quality = QualityLevel::Medium}};
  SceneManagerPtr scene = window.make_scene_manager();
  Ogre::Camera& camera = make_camera(*scene);
  std::optional<PeopleView> view{std::in_place, *scene, cast, art, clips, probes};
  Viewpoint viewpoint{.eye = {0, 1, 2}, .aspect = 1, .height_px = 400};
  Figure nurse{.motion = {.placement = {.heading_rad = -kPi / 2}}};
};

float mean_green(const std::vector<Vec3>& pixels) {
  return std::accumulate(pixels.begin(), pixels.end(), Vec3(0)).g / pixels.size();
}

}  // namespace

TEST_CASE("Gloves and a gown show at every detail, and only while they are worn") {
  Studio studio;
  for (const int height_px : {800, 200, 40}) {
    studio.viewpoint.height_px = height_px;
    studio.nurse.gloves = studio.nurse.gown = false;
    CHECK(studio.count(is_violet) + studio.count(is_yellow) < 10);
    studio.nurse.gloves = studio.nurse.gown = true;
    CHECK(studio.count(is_violet) > 300);
    CHECK(studio.count(is_yellow) > 8000);
  }
}

TEST_CASE("Someone in an unseen room is heard but not drawn") {
  Studio studio;
  studio.update();
  CHECK(studio.view->head_of(studio.nurse.id).value().y == Approx(1.6).margin(0.04));

  studio.nurse.motion.speed_mps = 1.2f;
  studio.nurse.motion.placement.heading_rad = kPi / 2;
  std::vector<Vec3> steps;
  for (int frame = 0; frame < 150; ++frame) {
    studio.nurse.motion.placement.position.y += 1.2f / 30;
    studio.update(1 / 30.f, false);
    steps.insert(steps.end(), studio.view->footfalls().begin(), studio.view->footfalls().end());
  }
  CHECK(studio.shown(is_blue).empty());
  CHECK(!studio.view->head_of(studio.nurse.id));
  // People take about two steps a second, and the last is where they have got to.
  REQUIRE(steps.size() == Approx(10).margin(2));
  CHECK(glm::distance(steps.back(), {0, 0, -6}) < 0.8f);
}

TEST_CASE("A distant walker is posed only now and then, but moves in every frame") {
  Studio studio;
  studio.viewpoint.height_px = 20;
  MotionInput& motion = studio.nurse.motion;
  motion = {.placement = {{-0.6f, -0.4f}}, .speed_mps = 1.2f};
  int poses = 0;
  float crown_m = 0;
  for (int frame = 0; frame < 120; ++frame) {
    motion.placement.heading_rad += 0.5f / 120;
    motion.placement.position += direction_of(motion.placement.heading_rad) * (1.2f / 120);
    studio.update(1 / 120.f);
    const Vec3 head = studio.view->head_of(studio.nurse.id).value();
    CHECK(glm::distance(to_plan(head), motion.placement.position) < 0.1f);
    // The head bobs, so each pose gives it a new height.
    poses += std::exchange(crown_m, head.y) != head.y ? 1 : 0;
  }
  CHECK(poses == Approx(10).margin(2));

  const std::vector<Vec3> here = studio.shown(is_blue);
  motion.placement.position.x += 0.9f;
  studio.update(1e-4f);
  CHECK(studio.shown(is_blue).size() < here.size() / 2);
}

TEST_CASE("Someone in bed is drawn without the legs that the blanket hides") {
  Studio studio;
  studio.nurse.motion.posture = Posture::Lying;
  studio.viewpoint = {.projection = Projection::Top,
                      .eye = {0, 5, 0.7f},
                      .direction = {0, -1, 0},
                      .span_y_m = 0.7f,
                      .aspect = 1};
  CHECK(studio.count(is_blue) > 10000);
  studio.viewpoint.eye.z = 1.6f;
  CHECK(studio.count(is_blue) == 0);
}

TEST_CASE("People are as bright as the room that they stand in") {
  Studio studio;
  studio.update();
  const float by_day = mean_green(studio.shown(is_blue));
  studio.set_light(0.45f / 4);
  studio.update();
  // A quarter of the light, through a gamma of 2.2.
  CHECK(mean_green(studio.shown([](Vec3 c) { return c.b > c.r + 25; })) / by_day ==
        Approx(0.53).margin(0.04));
}

TEST_CASE("A rubbing hand is shaded by the other") {
  Studio studio;
  studio.view.reset();
  const Look& look = studio.cast.looks[studio.nurse.look];
  studio.nurse.motion.action =
      Action{.clip = studio.clips.find("rub").value(), .time_s = 3, .duration_s = 20};
  const Pose pose = Animator(studio.clips, look.physique, 0).advance(studio.nurse.motion, 0);
  const Vec3 palm = hands_at(studio.clips, look.physique, studio.nurse.motion)[0];
  studio.viewpoint.eye = palm + Vec3(0, 0, 0.4f);

  DrawList list(*studio.scene, studio.art);
  const auto left_hand_brightness = [&](const DrawUniforms& other_hand) {
    list.clear();
    list.begin_figure(
        figure_uniforms(pose, look, false, light_for(studio.probes.cubes[0], studio.viewpoint, palm)));
    list.draw(*studio.art.costume(studio.nurse.look, people::Detail::Near, false).bare_hands[0],
              Shading::Hand, other_hand);
    return mean_green(studio.shown(is_skin));
  };
  CHECK(left_hand_brightness(hand_uniforms(pose, look.physique, Side::Left)) <
        0.97f * left_hand_brightness({}));
}

}  // namespace wardsim
