#include "view/ui/focus.h"

#include "support/catch.h"

namespace wardsim {

TEST_CASE("arrows move the focus to the nearest control that way, and Tab goes round") {
  Focus focus;
  const auto after = [&](std::optional<Key> key) {
    focus.begin_frame({.pressed = key});
    focus.add("wide", {0, 0, 210, 40}, false);
    focus.add("left", {0, 50, 100, 40}, false);
    focus.add("right", {110, 50, 100, 40}, true);
    for (const Control& control : focus.controls())
      if (focus.is_on(control.id)) return control.id;
    return std::string();
  };
  CHECK(after(std::nullopt) == "right");
  CHECK(after(Key::Right) == "right");
  CHECK(after(Key::Left) == "left");
  CHECK(after(Key::Up) == "wide");
  CHECK(after(Key::Tab) == "left");
  CHECK(after(Key::Tab) == "right");
  CHECK(after(Key::Tab) == "wide");
}

}  // namespace wardsim
