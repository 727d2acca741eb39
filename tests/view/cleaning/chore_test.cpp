#include "view/cleaning/chore.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "base/random.h"
#include "sim/cleaning/marking.h"
#include "support/catch.h"
#include "support/scratch.h"
#include "view/ui/name_tags.h"

namespace wardsim {
namespace {

constexpr Rect kSmallestCanvas{0, 0, 1280, 720};
/// What the panel, the advice and the keys leave of it.
constexpr Rect kUncovered{0, 84, 990, 586};

/// Plays the shipped room by the pointer alone, a frame at a time.
class Student {
 public:
  Student(float frame_s, float tremor) : frame_s_(frame_s), tremor_(tremor) {}

  Viewpoint view() const {
    const Gaze& gaze = chore.cleaner().gaze();
    return {.eye = gaze.eye,
            .direction = gaze.direction(),
            .fov_y_rad = 2 * std::atan(kSmallestCanvas.height / 2 / kCleaningFocalLength)};
  }

  Vec2 place_of(Vec3 point) const { return on_canvas(view(), kSmallestCanvas, point).value(); }

  void hold(Vec2 place, bool is_pressed, float seconds = 0) {
    for (int frame = 0; frame <= seconds / frame_s_; ++frame) {
      const Vec2 shaken =
          place + Vec2(random_.between(-tremor_, tremor_), random_.between(-tremor_, tremor_));
      chore.cleaner().advance({0, 0}, frame_s_);
      chore.advance({shaken, {view().eye, through_canvas(view(), kSmallestCanvas, shaken)}, is_pressed, true},
                    frame_s_);
    }
  }

  /// From the door, whatever is in front of it.
  void click_pin(cleaning::ComponentId id) {
    chore.cleaner().step_back();
    hold({0, 0}, false, 3);
    const Vec2 place = place_of(middle_of(exercise->components[id])) - Vec2(0, 30);
    hold(place, true);
    hold(place, false, 3);
  }

  /// At a quarter of a metre a second.
  void follow(const std::vector<Vec3>& path) {
    hold(place_of(path.front()), false);
    hold(place_of(path.front()), true, 0.4f);
    for (std::size_t i = 1; i < path.size(); ++i) {
      const int frames = 1 + static_cast<int>(glm::distance(path[i - 1], path[i]) / 0.25f / frame_s_);
      for (int frame = 1; frame <= frames; ++frame)
        hold(place_of(glm::mix(path[i - 1], path[i], 1.f * frame / frames)), true);
    }
    hold(place_of(path.back()), false);
  }

  Scratch scratch;
  std::shared_ptr<const cleaning::Exercise> exercise =
      require(cleaning::read_exercise(cleaning::default_exercise()));
  CleaningSession session{exercise, {}, false, scratch.path("records.sqlite")};
  Chore chore{session};

 private:
  float frame_s_;
  float tremor_;
  Random random_{7, "tremor"};
};

TEST_CASE("A careful student with an unsteady pointer gets full marks, at any frame rate") {
  Student student(1.f / GENERATE(8, 30), 3);
  for (const cleaning::ComponentId id : student.exercise->components.ids()) {
    const cleaning::Component& component = student.exercise->components[id];
    CAPTURE(component.name);
    CHECK(student.chore.tracker().due() == id);
    student.click_pin(id);
    REQUIRE(student.chore.cleaner().at() == id);
    student.chore.take(component.electronic ? cleaning::Tool::Wipe : cleaning::Tool::Spray);
    for (const cleaning::Area& area : component.areas) {
      for (const Vec3 point : path_of(component, area)) CHECK(kUncovered.contains(student.place_of(point)));
      student.follow(path_of(component, area));
    }
  }
  INFO(cleaning::text_record(student.chore.tracker()));
  CHECK(cleaning::mark(student.chore.tracker()).score == 1);
}

TEST_CASE("From the door, a click on a piece steps up to it and cleans nothing") {
  Student student(1.f / 30, 0);
  for (const cleaning::ComponentId id : student.exercise->components.ids()) {
    const cleaning::PlacedComponent& component = student.exercise->components[id];
    if (id.index() > 0 &&
        component.piece == student.exercise->components[cleaning::ComponentId(id.index() - 1)].piece)
      continue;
    CAPTURE(component.name);
    student.chore.cleaner().step_back();
    student.hold({0, 0}, false, 3);
    const Vec2 place = student.place_of(middle_of(component));
    CHECK(kUncovered.contains(place));
    student.hold(place, true);
    student.hold(place, false);
    CHECK(student.exercise->components[student.chore.cleaner().at().value()].piece == component.piece);
  }
  CHECK(student.chore.tracker().events().empty());
}

TEST_CASE("The trainee cannot walk through the bed") {
  Student student(1.f / 30, 0);
  const cleaning::Piece& bed = *std::ranges::find(student.exercise->pieces, "bed", &cleaning::Piece::id);
  const Polygon footprint = footprint_of(bed.equipment.solids.front(), bed.placement);
  Cleaner& cleaner = student.chore.cleaner();
  const Vec2 start = to_plan(cleaner.gaze().eye);
  cleaner.look({heading_of(bed.placement.position - start) - cleaner.gaze().heading_rad, 0});
  for (int frame = 0; frame < 150; ++frame) {
    cleaner.advance({1, 0}, 1.f / 30);
    REQUIRE_FALSE(contains(footprint, to_plan(cleaner.gaze().eye)));
  }
  CHECK(glm::distance(start, to_plan(cleaner.gaze().eye)) > 1);
}

}  // namespace
}  // namespace wardsim
