// Culling and levels of detail, against the same frames drawn without either.
#include <algorithm>

#include "base/paths.h"
#include "sim/bustle/bustle.h"
#include "support/catch.h"
#include "support/stages.h"
#include "view/render/framing.h"
#include "view/render/stage_scene.h"

namespace wardsim {
namespace {

constexpr PixelSize kPlainFilm{640, 360};

struct Comparison {
  static std::shared_ptr<const Stage> small_stage() {
    Stage stage = *stage_of(visit_rows("N1", "A", 10, 20));
    stage.ward = require(read_ward(shipped_path("tests/art/interior/odd_ward.xml")));
    stage.is_night = true;
    return std::make_shared<const Stage>(std::move(stage));
  }

  Picture photograph(const Snapshot& snapshot, Viewpoint viewpoint, bool plain) {
    viewpoint.plain = plain;
    return window.photograph(scene.arrange(snapshot, viewpoint, 0), kPlainFilm);
  }

  std::shared_ptr<const Stage> stage = small_stage();
  Snapshot crowd = Bustle(*stage, bustle_capacity(stage->ward), 1).snapshot();
  Window window{{.size = kPlainFilm, .visible = false, .quality = QualityLevel::Low}};
  StageScene scene{window, make_scenery(stage, {}, interior::Finish::Draft)};
};

/// How many squares of this many pixels a side plainly differ in their mean colour. A shifted edge moves the
/// mean of a large square little, and a missing hand or chair moves it a lot.
int squares_changed(const Picture& first, const Picture& second, int side) {
  int changed = 0;
  for (int top = 0; top + side <= kPlainFilm.height; top += side)
    for (int left = 0; left + side <= kPlainFilm.width; left += side) {
      Vec3 difference(0);
      for (int pixel = 0; pixel < side * side; ++pixel)
        for (int channel = 0; channel < 3; ++channel) {
          const int at = 3 * ((top + pixel / side) * kPlainFilm.width + left + pixel % side) + channel;
          difference[channel] += first.rgb[at] - second.rgb[at];
        }
      changed += glm::length(difference) / (side * side) > 70 ? 1 : 0;
    }
  return changed;
}

}  // namespace

TEST_CASE("nothing that shows is culled or simplified away") {
  Comparison both;
  Snapshot nobody = both.crowd;
  nobody.figures.clear();
  int people_show_in = 0;
  for (const Vec2 place : {Vec2(1, 1.5), Vec2(2.1, 3.07), Vec2(15.5, 3), Vec2(11, -3)})
    for (int turn = 0; turn < 4; ++turn) {
      const Viewpoint eye =
          eye_view(to_world(place, 1.6f), to_world(direction_of(0.2f + turn * kPi / 2), 0), kPlainFilm);
      const Picture plain = both.photograph(both.crowd, eye, true);
      CAPTURE(place.x, turn);
      CHECK(squares_changed(both.photograph(both.crowd, eye, false), plain, 8) <= 1);
      people_show_in += squares_changed(both.photograph(nobody, eye, false), plain, 8);
    }
  CHECK(people_show_in > 200);
}

TEST_CASE("from far above, the merged ward and its specks look like the whole") {
  Comparison both;
  Viewpoint above = top_view(both.stage->ward, kPlainFilm);
  above.span_y_m = kPlainFilm.height / 20.f;
  const Picture plain = both.photograph(both.crowd, above, true);
  CHECK(squares_changed(both.photograph(both.crowd, above, false), plain, 5) <= 2);

  const Picture empty = both.photograph({}, above, false);
  for (const Figure& figure : both.crowd.figures) {
    CAPTURE(figure.id.index());
    CHECK(squares_changed(both.photograph({.figures = {figure}}, above, false), empty, 1) > 0);
  }
  CHECK(squares_changed(empty, plain, 5) > 2);
}

TEST_CASE("draw calls do not grow with the people") {
  Comparison both;
  const auto counts = [&](int rows) {
    Snapshot snapshot;
    for (int person = 0; person < 5 * rows; ++person) {
      const int row = person / 5;
      snapshot.figures.push_back(
          {.id = AgentId(person),
           .look = LookId(person % both.stage->cast.looks.size()),
           .motion = {.placement = {{3 + 11.f * row / (rows - 1), 0.5f + 0.5f * (person % 5)}}}});
    }
    const Viewpoint eye = eye_view({1, 1.6f, -1.5f}, {1, 0, 0}, kPlainFilm);
    return both.window.draw_scene(both.scene.arrange(snapshot, eye, 0), kPlainFilm, {});
  };
  const DrawCounts few = counts(2);
  const DrawCounts many = counts(20);
  CHECK(many.triangles > few.triangles + 20'000);
  CHECK(many.batches == few.batches);
}

}  // namespace wardsim
