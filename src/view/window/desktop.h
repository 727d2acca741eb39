// The window as the desktop knows it: SDL's part of the job.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "view/window/gamepad.h"
#include "view/window/input.h"
#include "view/window/picture.h"
#include "view/window/quality.h"

struct SDL_Window;

namespace wardsim {

constexpr PixelSize kSmallestWindow{1024, 600};

class Desktop {
 public:
  /// With no size, takes one that suits the display. Throws a Refusal if there is no display or no
  /// OpenGL 3.3.
  Desktop(std::optional<PixelSize> size, bool visible);

  /// What OpenGL draws with on this display.
  Renderer renderer() const { return renderer_; }
  PixelSize size() const;
  bool is_minimised() const;
  /// The X11 window, in decimal.
  std::string native_handle() const;

  const Input& poll();
  /// Hides the pointer and keeps it in the window, so that the mouse can turn the view without end.
  void capture_mouse(bool captured);
  bool mouse_captured() const { return mouse_captured_; }
  /// Keys become Input::typed. It is off unless needed, since an input method would swallow held keys.
  void accept_text(bool accepted);
  void set_fullscreen(bool full);

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  void steer_pointer(float dt_s);

  Video video_;
  Renderer renderer_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::optional<Gamepad> gamepad_;
  Input input_;
  std::uint64_t polled_ms_ = 0;
  Vec2 steered_px_{-100};
  bool mouse_captured_ = false;
  bool text_accepted_ = false;
  bool fullscreen_ = false;
};

/// In a dialog of the desktop's own, which needs no OpenGL. Waits until it is dismissed.
void show_fatal_error(const char* message);

}  // namespace wardsim
