// The window as the desktop knows it: SDL's part of the job.
#pragma once

#include <memory>
#include <string>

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
  /// The X11 window, in decimal.
  std::string native_handle() const;

  const Input& poll();
  /// Hides the pointer and keeps it in the window, so that the mouse can turn the view without end.
  void capture_mouse(bool captured);
  bool mouse_captured() const { return mouse_captured_; }
  void toggle_fullscreen();

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  Video video_;
  Renderer renderer_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  Input input_;
  bool mouse_captured_ = false;
};

}  // namespace wardsim
