#include "art/interior/prints/canvas.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "base/encoding.h"
#include "base/files.h"
#include "base/parallel.h"
#include "base/paths.h"

namespace wardsim::interior {
namespace {

float advance_of(const Typeface& typeface, int code) {
  int units = 0;
  stbtt_GetCodepointHMetrics(typeface.font(), code, &units, nullptr);
  return static_cast<float>(units);
}

}  // namespace

Typeface::Typeface() : file_(require(read_file(font_path("SemiBold")))) {
  if (file_.empty() || stbtt_InitFont(&font_, reinterpret_cast<const unsigned char*>(file_.data()), 0) == 0)
    throw Refusal({font_path("SemiBold").string(), 0, "not a font; reinstall the package fonts-inter"});
}

Canvas::Canvas(int width, int height, Vec3 fill)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, fill) {}

void Canvas::blend(int x, int y, Vec3 colour, float cover) {
  if (x < 0 || y < 0 || x >= width_ || y >= height_) return;
  Vec3& pixel = pixels_[y * width_ + x];
  pixel = glm::mix(pixel, colour, std::clamp(cover, 0.f, 1.f));
}

void Canvas::fill(Vec2 low, Vec2 high, Vec3 colour, const std::function<float(Vec2)>& distance_of) {
  const glm::ivec2 first(low - 1.f);
  const glm::ivec2 last(high + 1.f);
  for (int y = first.y; y <= last.y; ++y)
    for (int x = first.x; x <= last.x; ++x) blend(x, y, colour, 0.5f - distance_of(Vec2(x, y) + 0.5f));
}

void Canvas::shade(const std::function<Vec3(Vec2, Vec3)>& colour_at) {
  parallel_for(height_, [&](std::size_t y) {
    for (int x = 0; x < width_; ++x) {
      Vec3& pixel = pixels_[y * width_ + x];
      pixel = colour_at((Vec2(x, y) + 0.5f) / size(), pixel);
    }
  });
}

void Canvas::rect(Vec2 corner, Vec2 size, Vec3 colour, float radius) {
  fill(corner, corner + size, colour, [&](Vec2 point) {
    const Vec2 beyond = glm::abs(point - corner - size / 2.f) - size / 2.f + radius;
    return glm::length(glm::max(beyond, 0.f)) + std::min(std::max(beyond.x, beyond.y), 0.f) - radius;
  });
}

void Canvas::dot(Vec2 centre, float radius, Vec3 colour) { line(centre, centre, radius, colour); }

void Canvas::line(Vec2 from, Vec2 to, float radius, Vec3 colour) {
  fill(glm::min(from, to) - radius, glm::max(from, to) + radius, colour,
       [&](Vec2 point) { return distance_to({from, to}, point) - radius; });
}

void Canvas::text(const Typeface& typeface, std::string_view utf8, Vec2 at, const Lettering& lettering) {
  const std::vector<int> codes = code_points_of(utf8);
  float units = 1;
  for (const int code : codes) units += advance_of(typeface, code);
  const float scale =
      std::min(stbtt_ScaleForPixelHeight(typeface.font(), lettering.size_px), 0.9f * width_ / units);
  float x = at.x - units * scale * lettering.anchor;
  for (const int code : codes) {
    glm::ivec2 size(0);
    glm::ivec2 offset(0);
    unsigned char* const glyph = stbtt_GetCodepointBitmapSubpixel(
        typeface.font(), scale, scale, glm::fract(x), 0, code, &size.x, &size.y, &offset.x, &offset.y);
    const glm::ivec2 corner = glm::ivec2(x, at.y) + offset;
    for (int i = 0; glyph != nullptr && i < size.x * size.y; ++i)
      blend(corner.x + i % size.x, corner.y + i / size.x, lettering.colour, glyph[i] / 255.f);
    stbtt_FreeBitmap(glyph, nullptr);
    x += advance_of(typeface, code) * scale;
  }
}

void Canvas::paste(const Canvas& other, int left, int top) {
  for (int y = 0; y < other.height_; ++y)
    for (int x = 0; x < other.width_; ++x) blend(left + x, top + y, other.pixels_[y * other.width_ + x], 1);
}

Image Canvas::image() const {
  Image image{width_, height_};
  image.pixels.reserve(pixels_.size());
  for (const Vec3 pixel : pixels_) image.pixels.push_back(to_rgba(pixel));
  return image;
}

}  // namespace wardsim::interior
