// Every label, poster and still screen of a ward, in one texture.
#pragma once

#include <tuple>
#include <vector>

#include "art/interior/prints/canvas.h"

namespace wardsim::interior {

Canvas draw_print(const Print& print, const Typeface& typeface);

struct Atlas {
  Image image;
  std::vector<Rect> places;  ///< In texture coordinates, in the order of the prints.

  static auto fields(auto& self) { return std::tie(self.image, self.places); }
};

Atlas draw_atlas(const std::vector<Print>& prints);

/// Rectangles laid out in rows, tallest first.
struct Shelving {
  glm::ivec2 size{0};
  std::vector<glm::ivec2> corners;  ///< In the order of the sizes.
};

Shelving shelve(const std::vector<glm::ivec2>& sizes, int least_width);
/// Copies `image` into `sheet` at `corner`, inside a border that repeats its edge.
void paste_with_border(const Image& image, glm::ivec2 corner, int border, Image& sheet);

}  // namespace wardsim::interior
