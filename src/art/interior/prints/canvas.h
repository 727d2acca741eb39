// Drawing smooth shapes and lettering, in display colours. Pixels count from the top left.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <stb_truetype.h>

#include "art/interior/room_art.h"

namespace wardsim::interior {

/// Inter SemiBold. Throws a Refusal if it cannot be read.
class Typeface {
 public:
  Typeface();
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  const stbtt_fontinfo* font() const { return &font_; }

 private:
  std::string file_;
  stbtt_fontinfo font_{};  ///< Points into the file.
};

struct Lettering {
  float size_px = 16;
  Vec3 colour{0};
  float anchor = 0.5f;  ///< 0 starts at the given point, 0.5 is centred on it, and 1 ends there.
};

class Canvas {
 public:
  Canvas(int width, int height, Vec3 fill = Vec3(1));

  Vec2 size() const { return {width_, height_}; }

  /// Recolours every pixel from its place, which runs from 0 to 1 each way, and its present colour.
  void shade(const std::function<Vec3(Vec2 uv, Vec3 colour)>& colour_at);
  void rect(Vec2 corner, Vec2 size, Vec3 colour, float radius = 0);
  void dot(Vec2 centre, float radius, Vec3 colour);
  void line(Vec2 from, Vec2 to, float radius, Vec3 colour);
  /// `at` is on the baseline. Words that would be wider than the canvas are made smaller.
  void text(const Typeface& typeface, std::string_view utf8, Vec2 at, const Lettering& lettering);
  void paste(const Canvas& other, int left, int top);

  Image image() const;

 private:
  void blend(int x, int y, Vec3 colour, float cover);
  /// Fills what lies at a negative distance, looking only between `low` and `high`.
  void fill(Vec2 low, Vec2 high, Vec3 colour, const std::function<float(Vec2)>& distance_of);

  int width_;
  int height_;
  std::vector<Vec3> pixels_;
};

}  // namespace wardsim::interior
