// Game controllers, plugged in at any time. All of them act as one.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "view/window/input.h"

union SDL_Event;

namespace wardsim {

/// In menus A is Enter, B is Escape, the pad and the left stick are the arrows, the bumpers are the paging
/// keys, the right stick moves the pointer and the right trigger clicks.
class Gamepad {
 public:
  /// Where the system has no controller support, it does nothing.
  Gamepad();
  Gamepad(const Gamepad&) = delete;
  Gamepad& operator=(const Gamepad&) = delete;
  ~Gamepad();

  /// Returns whether the remaining events must wait for the next frame.
  bool take(const SDL_Event& event, Input& input);
  /// After the frame's events: the sticks, and the arrow that a held direction repeats.
  void settle(Input& input, float dt_s);

 private:
  struct Device;

  bool take_axis(int axis, float value, Input& input);
  void repeat_arrow(Input& input, float dt_s);

  bool available_;
  std::vector<std::unique_ptr<Device>> devices_;
  Vec2 left_{0};
  Vec2 right_{0};
  bool clicking_ = false;
  std::optional<Key> arrow_;
  float until_repeat_s_ = 0;
};

}  // namespace wardsim
