// Inter, rasterised for the size of the window.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "view/ui/theme.h"
#include "view/window/picture.h"

struct ImFont;

namespace wardsim {

/// Screens are laid out in units of which every window has at least this many.
constexpr PixelSize kCanvasUnits{1280, 720};

class Fonts {
 public:
  /// `letters` are ready from the start. Throws a Refusal if Inter is not installed.
  explicit Fonts(std::string_view letters);

  /// From the next fit(), every letter of `text` that Inter has will show: any in Latin, Greek or Cyrillic.
  void want(std::string_view text);
  /// Call it between frames. Does nothing unless these or the letters have changed. Text that is `squeezed`
  /// will be shown at half its width.
  void fit(PixelSize window, float text_size = 1, bool squeezed = false);

  /// How much larger the user has made the text.
  float text_size() const { return text_size_; }
  /// Pixels to a unit.
  float scale() const { return scale_; }
  ImFont& operator[](Type type) const { return *fonts_[static_cast<std::size_t>(type)]; }

 private:
  std::string letters_;  ///< Those beyond ASCII, once each.
  bool stale_ = true;
  bool squeezed_ = false;
  std::array<std::string, 2> files_;  ///< Regular and semi-bold.
  std::array<ImFont*, kTypeCount> fonts_{};
  float scale_ = 0;
  float text_size_ = 1;
};

}  // namespace wardsim
