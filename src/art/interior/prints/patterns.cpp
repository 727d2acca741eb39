#include "art/interior/prints/patterns.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "art/interior/prints/canvas.h"
#include "art/interior/shapes/noise.h"
#include "art/interior/tone.h"
#include "base/random.h"

namespace wardsim::interior {
namespace {

/// From 0 to 1, and unrelated from one cell to the next.
float scatter(int x, int y) { return static_cast<float>(Random(x * 65536 + y).uniform()); }

Image shaded(int width, int height, const std::function<Vec3(Vec2)>& colour_at) {
  Canvas canvas(width, height);
  canvas.shade([&](Vec2 uv, Vec3 /*colour*/) { return colour_at(uv); });
  return canvas.image();
}

Vec3 wood_grain(Vec2 uv) {
  const float u = uv.x + tiling_noise(uv.x, uv.y, 4, 2) * 0.022f;
  const float grain = 0.5f * tiling_noise(u, uv.y, 16, 1) + 0.5f * tiling_noise(u, uv.y, 64, 2) +
                      0.4f * tiling_noise(u, uv.y, 128, 8);
  return 0.94f + grain * Vec3(0.075, 0.095, 0.12);
}

Vec3 vinyl_chips(Vec2 uv) {
  const glm::ivec2 cell(uv * 256.f);
  const float chip = scatter(cell.x, cell.y);
  return Vec3(0.96f + 0.008f * tiling_noise(uv.x, uv.y, 16, 16) + 0.018f * tiling_noise(uv.x, uv.y, 64, 64) +
              (chip < 0.05f   ? -0.09f
               : chip > 0.94f ? 0.04f
                              : 0));
}

Vec3 woven_threads(Vec2 uv) {
  const glm::ivec2 cell(uv * 64.f);
  const bool gap = cell.x / 2 % 2 == 1 && cell.y / 2 % 2 == 1;
  return Vec3((gap ? 0.91f : 0.97f) - 0.025f * (scatter(cell.x, 0) + scatter(0, cell.y)) +
              0.04f * scatter(cell.x, cell.y));
}

/// Hills under a sun, over water in every other picture.
Canvas landscape(int which) {
  constexpr std::array<std::array<unsigned, 6>, 4> kInks{
      {{0xF6ECDC, 0xE8AE5C, 0xBCD5D2, 0x86B4B6, 0x4F8C96, 0x2C5F70},
       {0xF9F0DE, 0xE2954E, 0xEAD3A8, 0xD9AB6B, 0x9DAF8E, 0x557F7B},
       {0xDDECF5, 0xFFF6D8, 0xB9D3C0, 0x94BD92, 0x66A073, 0x3D7A5C},
       {0xFBDFCB, 0xFFF7E6, 0xE5B4AE, 0xB793AE, 0x7C77A3, 0x4A5483}}};
  const auto& inks = kInks[which % 4];
  const bool lake = which >= 4;
  Canvas canvas(256, 192, from_hex(inks[0]));
  canvas.dot({60 + 140 * scatter(which, 1), 56}, 19, from_hex(inks[1]));
  canvas.shade([&](Vec2 uv, Vec3 colour) {
    const bool water = lake && uv.y > 0.66f;
    const float y = (water ? 0.66f - (uv.y - 0.66f) * 1.4f + 0.008f * std::sin(uv.y * 260) : uv.y) * 192;
    for (int layer = 0; layer < 4; ++layer) {
      const float ridge =
          85 + layer * (lake ? 12 : 23) + (lake ? 50 : 36) * noise(uv.x * 3, layer * 2.7f + which * 9);
      colour = glm::mix(colour, from_hex(inks[2 + layer]), std::clamp(y - ridge, 0.f, 1.f));
    }
    const bool mount = std::abs(uv.x - 0.5f) > 7.f / 16 || std::abs(uv.y - 0.5f) > 5.f / 12;
    return mount ? Vec3(1) : glm::mix(colour, from_hex(inks[2]), water ? 0.5f : 0);
  });
  return canvas;
}

Image gallery() {
  Canvas row(256 * kGalleryPictures, 192);
  for (int which = 0; which < kGalleryPictures; ++which) row.paste(landscape(which), which * 256, 0);
  return row.image();
}

/// Heart, pulse wave and breath, in pixels above the baseline. A beat is 32 pixels long.
float trace_height(int trace, float x) {
  const float beat = glm::fract(x / 32);
  const auto bump = [&](float at, float width) {
    return std::exp(-(beat - at) * (beat - at) / (width * width));
  };
  if (trace == 0)
    return 2.5f * bump(0.16f, 0.05f) + 20 * bump(0.344f, 0.03f) - 6 * bump(0.42f, 0.03f) +
           4.5f * bump(0.68f, 0.08f);
  if (trace == 1) return 15 * bump(0.42f, 0.14f) + 7 * bump(0.7f, 0.12f);
  return 7 + 7 * std::sin(x / 128 * 2 * kPi);
}

Image vitals() {
  constexpr int kCell = 64;
  const Typeface typeface;
  const std::array colours{from_hex(0x4DF07C), from_hex(0x4FD6F5), from_hex(0xF5DC4F)};
  Canvas canvas(kCell * kVitalsReadings, 256, from_hex(0x0A1118));
  for (const float top : {0.f, 128.f}) canvas.rect({0, top}, {canvas.size().x, 10}, from_hex(0x27394A));
  Random random(0, "vitals");
  for (int trace = 0; trace < 3; ++trace) {
    const float baseline = 40 + trace * 32.f;
    const auto at = [&](int x) { return Vec2(x, baseline - trace_height(trace, x)); };
    for (int x = -1; x <= kCell * kVitalsReadings; ++x) canvas.line(at(x), at(x + 1), 0.9, colours[trace]);
    for (int cell = 0; cell < kVitalsReadings; ++cell) {
      const std::size_t reading = std::array{70, 96, 16}[trace] + random.below(trace == 0 ? 6 : 3);
      canvas.text(typeface, std::to_string(reading), {(cell + 0.5) * kCell, 130 + baseline},
                  {35, colours[trace]});
    }
  }
  for (int cell = 0; cell < kVitalsReadings; ++cell)
    canvas.text(typeface, "118/76", {(cell + 0.5) * kCell, 251}, {17, from_hex(0xF5A8A0)});
  return canvas.image();
}

/// The sky at its top and at the horizon, clouds, two shades of building, and far and near trees.
using OutdoorInks = std::array<unsigned, 7>;

Vec3 skyline(Vec2 uv, Vec3 colour, const OutdoorInks& inks, bool night) {
  const int block = static_cast<int>(uv.x * 56);
  if (uv.y < 0.4f + 0.2f * scatter(block, 1)) return colour;
  const Vec2 storeys = uv * Vec2(56 * 6, 110);
  const Vec2 within = glm::fract(storeys);
  const Vec3 wall = glm::mix(from_hex(inks[3]), from_hex(inks[4]), scatter(block, 2));
  if (within.x < 0.3f || within.y < 0.45f) return wall;
  const bool lit = night && scatter(static_cast<int>(storeys.x), static_cast<int>(storeys.y)) < 0.22f;
  return lit ? from_hex(0xE8C98A) : wall * Vec3(0.95, 0.96, 0.98);
}

/// By day it is hazy and over-exposed, as it is to eyes that are used to the room.
Vec3 outdoors(Vec2 uv, bool night) {
  const OutdoorInks inks =
      night ? OutdoorInks{0x0A1230, 0x2A3A63, 0x33426B, 0x1A2340, 0x222C4C, 0x16203A, 0x0D1722}
            : OutdoorInks{0x86BAF0, 0xEEF6FC, 0xFFFFFF, 0xCBD8E6, 0xE4EAF0, 0xC4DAD0, 0xA3C48E};
  Vec3 colour = glm::mix(from_hex(inks[0]), from_hex(inks[1]), glm::smoothstep(0.f, 0.55f, uv.y));
  const float cloud = tiling_noise(uv.x, uv.y, 16, 16) + 0.4f * tiling_noise(uv.x, uv.y, 64, 32);
  colour = skyline(uv, glm::mix(colour, from_hex(inks[2]), 0.85f * glm::smoothstep(0.05f, 0.6f, cloud)), inks,
                   night);
  if (uv.y < 0.46f) return colour;
  const float leaves = 0.5f * tiling_noise(uv.x, uv.y, 128, 32) + 0.6f * tiling_noise(uv.x, uv.y, 256, 64) +
                       0.8f * tiling_noise(uv.x * 3, uv.y * 1.5f, 256, 128);
  for (int row = 0; row < 4; ++row) {
    const float top =
        0.545f + 0.035f * row * (1 + 0.4f * row) + 0.012f * leaves -
        (0.05f + 0.02f * row) * std::abs(tiling_noise(uv.x, row * 0.13f, row < 2 ? 64 : 32, 256));
    const float shade = 1.07f + 0.025f * leaves * (row + 2) - 1.5f * std::min(uv.y - top, 0.1f);
    colour = glm::mix(colour, glm::mix(from_hex(inks[5]), from_hex(inks[6]), row / 3.f) * shade,
                      glm::smoothstep(top - 0.002f, top + 0.002f, uv.y));
  }
  return colour;
}

}  // namespace

Patterns draw_patterns(Daytime daytime) {
  return {shaded(256, 256, wood_grain),
          shaded(64, 64, woven_threads),
          shaded(256, 256, vinyl_chips),
          gallery(),
          vitals(),
          shaded(2048, 512, [&](Vec2 uv) { return outdoors(uv, daytime == Daytime::Night); })};
}

}  // namespace wardsim::interior
