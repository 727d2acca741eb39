#include <cmath>

#include <SDL.h>

#include "base/paths.h"
#include "support/catch.h"
#include "support/scratch.h"
#include "view/settings/steering.h"
#include "view/ui/fields.h"
#include "view/ui/key_names.h"
#include "view/ui/languages.h"
#include "view/window/gamepad.h"

namespace wardsim {
namespace {

/// SDL's virtual controller, read as the window reads a real one.
class VirtualPad {
 public:
  VirtualPad() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    REQUIRE(index_ >= 0);
    joystick_ = SDL_JoystickOpen(index_);
    frame();
    pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  }

  const Input& frame(float dt_s = 0.02f) {
    input_ = {.button_down = input_.button_down, .pad = input_.pad, .device = input_.device};
    input_.pad.pressed.reset();
    SDL_Event event;
    SDL_PumpEvents();
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
      if (gamepad_.take(event, input_)) break;
    gamepad_.settle(input_, dt_s);
    Bindings().interpret(input_);
    return input_;
  }
  const Input& set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
    return frame();
  }
  Input tap(SDL_GameControllerButton button) {
    Input pressed = set(button, true);
    set(button, false);
    return pressed;
  }
  /// From -1 to 1; a trigger rests at -1.
  const Input& pull(SDL_GameControllerAxis axis, float value) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value * 32767));
    return frame();
  }
  const Input& unplug() {
    SDL_JoystickDetachVirtual(index_);
    return frame();
  }

 private:
  Gamepad gamepad_;
  Input input_;
  int index_ = -1;
  SDL_Joystick* joystick_ = nullptr;
};

}  // namespace

TEST_CASE("a controller plugged in late records an entry, and its trigger gives a button a second meaning") {
  VirtualPad pad;
  CHECK(pad.frame().pad.connected);
  CHECK(pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP).action == InputAction::Moment1);
  CHECK(pad.tap(SDL_CONTROLLER_BUTTON_X).action == InputAction::Rub);
  CHECK(pad.tap(SDL_CONTROLLER_BUTTON_B).action == InputAction::Missed);
  CHECK(pad.tap(SDL_CONTROLLER_BUTTON_A).action == InputAction::Submit);
  pad.pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  CHECK(pad.tap(SDL_CONTROLLER_BUTTON_B).action == InputAction::Undo);
  CHECK(pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1).button_down);
}

TEST_CASE("the sticks walk and look, rest in their dead zone, and stop when the controller is unplugged") {
  VirtualPad pad;
  CHECK(walk_of(pad.pull(SDL_CONTROLLER_AXIS_LEFTY, -0.1f)) == Vec2(0));
  CHECK(walk_of(pad.pull(SDL_CONTROLLER_AXIS_LEFTY, -1)).x == Approx(1));
  const Input forwards = pad.pull(SDL_CONTROLLER_AXIS_RIGHTY, -1);
  const float usual_rad = look_of(forwards, {}, 0.1f).y;
  CHECK(usual_rad > 0);
  CHECK(look_of(forwards, {.sensitivity = 2, .invert_look = true}, 0.1f).y == Approx(-2 * usual_rad));

  const Input after = pad.unplug();
  CHECK(after.focus_lost);
  CHECK_FALSE(after.pad.connected);
  CHECK(walk_of(after) == Vec2(0));
}

TEST_CASE("a controller works a menu: it moves the focus, repeats while held, chooses and goes back") {
  VirtualPad pad;
  Focus focus;
  const auto menu = [&](const Input& input) {
    focus.begin_frame(input);
    for (int row = 0; row < 5; ++row) focus.add(std::to_string(row), {0, 50.f * row, 100, 40}, true);
    return focus.current();
  };
  CHECK(menu(pad.frame()) == "0");
  CHECK(menu(pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN)) == "1");
  CHECK(menu(pad.pull(SDL_CONTROLLER_AXIS_LEFTY, 1)) == "2");
  CHECK(menu(pad.frame(0.1f)) == "2");
  CHECK(menu(pad.frame(0.4f)) == "3");
  CHECK(menu(pad.pull(SDL_CONTROLLER_AXIS_LEFTY, 0)) == "3");
  CHECK(pad.tap(SDL_CONTROLLER_BUTTON_A).pressed == Key::Enter);
  CHECK(pad.tap(SDL_CONTROLLER_BUTTON_B).pressed == Key::Escape);
}

TEST_CASE("a key that is taken changes places, and the screen text names the new one") {
  Bindings bindings;
  CHECK(bindings.bind(InputAction::Follow, 0, Key::M) == InputAction::Map);
  Input input{.pressed = Key::F};
  bindings.interpret(input);
  CHECK(input.action == InputAction::Map);

  ScreenText text = require(read_language(shipped_path("assets/text"), "en"));
  name_keys(text, bindings, InputDevice::Keyboard);
  CHECK(text("keys.follow") == "M");
  name_keys(text, bindings, InputDevice::Pad);
  CHECK(text("keys.undo") == "LT+B");
  for (std::size_t i = 0; i < kInputActionCount; ++i)
    CHECK(text.has("binding." + std::string(name_of(static_cast<InputAction>(i)))));
}

TEST_CASE("a field of view of 90 degrees spans twice its distance across a 16:9 window") {
  const float usual_y_rad = 2 * std::atan(std::tan(glm::radians(kUsualFieldOfViewDeg) / 2) * 9 / 16);
  CHECK(std::tan(widened(usual_y_rad, {.field_of_view_deg = 90}) / 2) * 16 / 9 == Approx(1));
}

TEST_CASE("a name is edited by the letter in any alphabet, and is never cut inside one") {
  std::string name;
  std::size_t caret = 0;
  const auto type = [&](const Input& input) { edit_text(input, name, caret, 9); };
  type({.typed = "Ζωή\n"});
  type({.pressed = Key::Left});
  type({.pressed = Key::Backspace});
  CHECK(name == "Ζή");
  type({.typed = "ễЖЖ"});
  CHECK(name == "ΖễЖή");
  type({.pressed = Key::Delete});
  CHECK(name == "ΖễЖ");
}

TEST_CASE("a translation may be partial, and lends its own name to the list of languages") {
  const Scratch scratch;
  scratch.write("en/a.xml", "<text version='1'><line id='yes'>Yes</line><line id='no'>No</line></text>");
  scratch.write("el/a.xml",
                "<text version='1'><line id='yes'>Ναι</line><line id='language.name'>Ελληνικά</line></text>");
  const ScreenText greek = require(read_language(scratch.path(), "el"));
  CHECK(greek("yes") == "Ναι");
  CHECK(greek("no") == "No");
  const std::vector<Language> languages = languages_in(scratch.path());
  REQUIRE(languages.size() == 2);
  CHECK(languages[0].name == "Ελληνικά");
  CHECK_FALSE(read_language(scratch.path(), "fr"));
}

}  // namespace wardsim
