#include "view/cleaning/gesture.h"

#include "support/catch.h"

namespace wardsim {
namespace {

constexpr cleaning::ComponentId kFarSurface(3);

/// With the button up, as after the first frame.
Gesture resting_gesture() {
  Gesture gesture;
  gesture.update(false, {0, 0}, Target());
  return gesture;
}

TEST_CASE("A click with a trembling finger steps up, and never uses the tool") {
  Gesture gesture = resting_gesture();
  const Target far{.step_to = kFarSurface, .takes_stroke = true};
  for (const Vec2 place : {Vec2(100, 100), Vec2(104, 97)}) {
    CHECK_FALSE(gesture.update(true, place, far));
    CHECK_FALSE(gesture.uses_tool());
  }
  CHECK(gesture.update(false, {104, 97}, far) == kFarSurface);
}

TEST_CASE("A drag is a stroke or a turn of the head, and is no click") {
  const bool takes_stroke = GENERATE(false, true);
  Gesture gesture = resting_gesture();
  const Target far{.step_to = kFarSurface, .takes_stroke = takes_stroke};
  gesture.update(true, {100, 100}, far);
  gesture.update(true, {140, 100}, far);
  CHECK(gesture.uses_tool() == takes_stroke);
  CHECK(gesture.turns_head() != takes_stroke);
  CHECK_FALSE(gesture.update(false, {140, 100}, far));
}

TEST_CASE("A press that began on a panel, or before a pause, does not clean") {
  const Target near{.is_at_hand = true, .takes_stroke = true};
  Gesture gesture = resting_gesture();
  gesture.update(true, {0, 0}, std::nullopt);
  gesture.update(true, {200, 0}, near);
  CHECK_FALSE(gesture.uses_tool());

  gesture.update(false, {200, 0}, near);
  gesture.update(true, {200, 0}, near);
  CHECK(gesture.uses_tool());
  gesture.cancel();
  gesture.update(true, {200, 0}, near);
  CHECK_FALSE(gesture.uses_tool());
}

}  // namespace
}  // namespace wardsim
