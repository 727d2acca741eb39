#include "art/interior/prints/atlas.h"

#include <algorithm>
#include <numeric>

namespace wardsim::interior {

Shelving shelve(const std::vector<glm::ivec2>& sizes, int least_width) {
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater{}, [&](std::size_t i) { return sizes[i].y; });
  Shelving shelving{{least_width, 1}, std::vector<glm::ivec2>(sizes.size())};
  for (const glm::ivec2 size : sizes) shelving.size.x = std::max(shelving.size.x, size.x);
  glm::ivec2 cursor(0);
  for (const std::size_t i : order) {
    if (cursor.x + sizes[i].x > shelving.size.x) cursor = {0, shelving.size.y};
    shelving.corners[i] = cursor;
    shelving.size.y = std::max(shelving.size.y, cursor.y + sizes[i].y);
    cursor.x += sizes[i].x;
  }
  return shelving;
}

void paste_with_border(const Image& image, glm::ivec2 corner, int border, Image& sheet) {
  for (int y = 0; y < image.height + 2 * border; ++y)
    for (int x = 0; x < image.width + 2 * border; ++x)
      sheet.pixels[(corner.y + y) * sheet.width + corner.x + x] =
          image.pixels[std::clamp(y - border, 0, image.height - 1) * image.width +
                       std::clamp(x - border, 0, image.width - 1)];
}

Atlas draw_atlas(const std::vector<Print>& prints) {
  constexpr int kBorder = 8;  // Keeps neighbours apart for three halvings.
  const Typeface typeface;
  std::vector<Image> images;
  std::vector<glm::ivec2> sizes;
  for (const Print& print : prints) {
    const Image& image = images.emplace_back(draw_print(print, typeface).image());
    sizes.push_back(glm::ivec2(image.width, image.height) + 2 * kBorder);
  }
  const Shelving shelving = shelve(sizes, prints.size() > 1000 ? 8192 : prints.size() > 400 ? 4096 : 2048);
  Atlas atlas{Canvas(shelving.size.x, (shelving.size.y + 63) / 64 * 64, Vec3(0.8f)).image()};
  const Vec2 whole(atlas.image.width, atlas.image.height);
  for (std::size_t i = 0; i < prints.size(); ++i) {
    const glm::ivec2 corner = shelving.corners[i];
    paste_with_border(images[i], corner, kBorder, atlas.image);
    atlas.places.push_back({Vec2(corner + kBorder) / whole, Vec2(corner + sizes[i] - kBorder) / whole});
  }
  return atlas;
}

}  // namespace wardsim::interior
