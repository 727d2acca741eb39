// What the keyboard, the mouse and a game controller did since the last frame.
#pragma once

#include <bitset>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "base/geometry.h"

namespace wardsim {

// clang-format off
/// Letters are those printed on the keys; on a keyboard with no Latin letters, those of a US keyboard.
enum class Key {
  A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
  Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
  Comma, Period, Slash, Semicolon, Minus, Equals,
  Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete,
  Enter, Escape, Space, Tab, Backspace, Shift, Ctrl, Alt,
  F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
};

/// By their places on an Xbox controller.
enum class PadButton {
  A, B, X, Y, Up, Down, Left, Right, LeftBumper, RightBumper, LeftStick, RightStick, Back, Start,
};

/// What a key or a button means on the ward. The user's Bindings say which does what.
enum class InputAction {
  Forward, Backward, StepLeft, StepRight, TurnLeft, TurnRight, LookUp, LookDown, Hurry,
  Follow, Map, Pointer, Pause, Hint, SlowMotion, Flag,
  PreviousWorker, NextWorker, Role, Moment1, Moment2, Moment3, Moment4, Moment5,
  Rub, Wash, Missed, Gloves, Submit, Undo, Entries,
};
// clang-format on

constexpr std::size_t kKeyCount = static_cast<std::size_t>(Key::F12) + 1;
constexpr std::size_t kPadButtonCount = static_cast<std::size_t>(PadButton::Start) + 1;
constexpr std::size_t kInputActionCount = static_cast<std::size_t>(InputAction::Entries) + 1;

/// A controller has too few buttons, so each has a second meaning while the left trigger is held.
struct PadPress {
  PadButton button = PadButton::A;
  bool with_trigger = false;

  bool operator==(const PadPress&) const = default;
};

struct PadInput {
  bool connected = false;
  std::bitset<kPadButtonCount> held;
  bool trigger_held = false;
  std::optional<PadPress> pressed;
  Vec2 left_stick{0};  ///< To the right and down, within the unit circle; zero at rest.
  Vec2 right_stick{0};
};

enum class InputDevice { Keyboard, Pad };

/// A frame gets at most one key press or change of the mouse button. The rest wait their turn, so that on a
/// slow machine none is lost and their order is kept.
struct Input {
  bool holds(Key key) const { return held[static_cast<std::size_t>(key)]; }
  /// One that went down and up within a frame still counts for that frame.
  bool holds(InputAction wanted) const {
    return action == wanted || actions_held[static_cast<std::size_t>(wanted)];
  }

  std::bitset<kKeyCount> held;
  /// A controller presses the keys that work a menu, so the ward must go by `action` instead.
  std::optional<Key> pressed;
  bool repeated = false;  ///< `pressed` comes from holding the key down.
  std::bitset<kInputActionCount> actions_held;
  std::optional<InputAction> action;
  std::string typed;    ///< UTF-8, typed or pasted, while a text field has the focus.
  Vec2 pointer_px{-1};  ///< From the top left; negative outside the window.
  Vec2 motion_px{0};
  bool button_down = false;
  float wheel = 0;  ///< Notches away from the user.
  PadInput pad;
  InputDevice device = InputDevice::Keyboard;  ///< The one last used.
  std::optional<std::filesystem::path> dropped;
  bool focus_lost = false;
  bool close_asked = false;
};

}  // namespace wardsim
