// Inter, rasterised for the size of the window.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "view/ui/theme.h"
#include "view/window/picture.h"

struct ImFont;

namespace wardsim {

/// Screens are laid out in units of which every window has at least this many.
constexpr PixelSize kCanvasUnits{1280, 720};

class Fonts {
 public:
  /// The two largest styles get only ASCII and `title_letters`; the rest, all of Latin, Greek and Cyrillic.
  /// Throws a Refusal if Inter is not installed.
  explicit Fonts(std::string title_letters);

  /// Call it between frames. Does nothing unless the scale has changed.
  void fit(PixelSize window);

  /// Pixels to a unit.
  float scale() const { return scale_; }
  ImFont& operator[](Type type) const { return *fonts_[static_cast<std::size_t>(type)]; }

 private:
  std::string title_letters_;
  std::array<std::string, 2> files_;  ///< Regular and semi-bold.
  std::array<ImFont*, kTypeCount> fonts_{};
  float scale_ = 0;
};

}  // namespace wardsim
