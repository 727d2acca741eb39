// What the keyboard and the mouse did since the last frame.
#pragma once

#include <bitset>
#include <cstddef>
#include <filesystem>
#include <optional>

#include "base/geometry.h"

namespace wardsim {

// clang-format off
/// Letters are those printed on the keys; on a keyboard with no Latin letters, those of a US keyboard.
enum class Key {
  A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
  Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
  Left, Right, Up, Down, PageUp, PageDown, Home, End,
  Enter, Escape, Space, Tab, Backspace, Shift, F1, F3, F4, F11,
};
// clang-format on

constexpr std::size_t kKeyCount = static_cast<std::size_t>(Key::F11) + 1;

/// A frame gets at most one key press or change of the mouse button. The rest wait their turn, so that on a
/// slow machine none is lost and their order is kept.
struct Input {
  bool holds(Key key) const { return held[static_cast<std::size_t>(key)]; }

  std::bitset<kKeyCount> held;
  std::optional<Key> pressed;
  bool repeated = false;  ///< `pressed` comes from holding the key down.
  Vec2 pointer_px{-1};    ///< From the top left; negative outside the window.
  Vec2 motion_px{0};
  bool button_down = false;
  float wheel = 0;  ///< Notches away from the user.
  std::optional<std::filesystem::path> dropped;
  bool focus_lost = false;
  bool close_asked = false;
};

}  // namespace wardsim
