// Things to look at in a hall, each on a plinth.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <string_view>
#include <vector>

#include "art/interior/props/props.h"
#include "art/interior/shapes/noise.h"

namespace wardsim::interior {
namespace {

Material bronze() { return {.albedo = {0.5, 0.29, 0.1}, .gloss = 0.85f}; }

/// A closed surface: `section` gives a point from the angle round it and the share of its length.
void swept(Kit& kit, int columns, int rows, const std::function<Vec3(Vec2, float)>& section,
           const Material& material) {
  kit.sheet(columns, rows, [&](float u, float v) { return section(direction_of(2 * kPi * u), v); }, material);
}

void ring_sculpture(Kit& kit) {
  kit.box({0, 0.03, 0}, {0.36, 0.06, 0.26}, 0.008, kit.palette().rubber);
  const auto section = [](Vec2 round, float v) {
    const Vec3 out(std::sin(2 * kPi * v), -std::cos(2 * kPi * v), 0);
    const float girth = 0.062f - 0.03f * out.y;
    return Vec3(0, 0.45, 0) + out * (0.31f + girth * round.x) - kAlongZ * (1.25f * girth * round.y);
  };
  swept(kit, 13, 41, section, bronze());
}

void vase_sculpture(Kit& kit) {
  const Palette& p = kit.palette();
  kit.lathe({0, 0, 0}, kAlongY,
            {{0.14, 0},
             {0.14, 0.025},
             {0.09, 0.06},
             {0.16, 0.17},
             {0.23, 0.31},
             {0.26, 0.43},
             {0.245, 0.53},
             {0.17, 0.62},
             {0.09, 0.68},
             {0.08, 0.78},
             {0.13, 0.86},
             {0.115, 0.86},
             {0.06, 0.77}},
            p.blue, 24);
  kit.lathe({0, 0, 0}, kAlongY, {{0.249, 0.37}, {0.264, 0.43}, {0.259, 0.47}}, p.ceramic, 24);
  for (const float s : {-1.f, 1.f})
    kit.tube({{s * 0.08, 0.77, 0}, {s * 0.27, 0.8, 0}, {s * 0.22, 0.55, 0}}, 0.018, 0.1, bronze());
}

void spiral_sculpture(Kit& kit) {
  kit.disc({0, 0, 0}, kAlongY, 0.34, 0.03, kit.palette().rubber, 24);
  const auto section = [](Vec2 round, float v) {
    const float girth = 0.055f * std::sqrt(1.001f - v);
    return to_world(direction_of(7 * kPi * v) * (0.26f * (1 - 0.85f * v) + girth * round.x),
                    0.95f * v - 0.02f - girth * round.y);
  };
  swept(kit, 9, 85, section, kit.palette().red);
}

void cairn_sculpture(Kit& kit) {
  float top = 0;
  for (int stone = 0; stone < 6; ++stone) {
    const float radius = 0.32f - 0.045f * stone;
    const float half = 0.1f - 0.008f * stone;
    const Vec3 centre = to_world(direction_of(stone * 2.4f) * 0.025f, top + 0.9f * half);
    const auto section = [&](Vec2 round, float v) {
      const float lumpy = radius * (1 + 0.2f * noise(round.x, round.y, stone));
      return centre + to_world(round * lumpy * std::sin(v * kPi), -half * std::cos(v * kPi));
    };
    swept(kit, 21, 11, section,
          {.albedo = stone % 2 == 0 ? Vec3(0.16, 0.18, 0.2) : Vec3(0.45, 0.39, 0.31), .gloss = 0.3f});
    top += 1.8f * half;
  }
}

}  // namespace

void exhibit(Kit& kit, const std::string& label) {
  constexpr std::array<std::string_view, 4> kTitles{"Ring", "Vase", "Spiral", "Cairn"};
  constexpr std::array kSculptures{ring_sculpture, vase_sculpture, spiral_sculpture, cairn_sculpture};
  const Palette& p = kit.palette();
  kit.box({0, 0.04, 0}, {0.74, 0.08, 0.74}, 0, p.slate);
  kit.box({0, 0.47, 0}, {0.78, 0.78, 0.78}, 0.008, p.white);
  kit.box({0, 0.88, 0}, {0.8, 0.04, 0.8}, 0.008, p.oak);
  if (!label.empty()) kit.card({0, 0.72, 0.393}, {0.72, 0.09}, printed(Motif::Sign, label));
  const auto* const title = std::ranges::find(kTitles, label);
  kit.place(
      {0, 0.9, 0}, 0,
      kSculptures[title == kTitles.end() ? kit.random().below(kTitles.size()) : title - kTitles.begin()]);
}

}  // namespace wardsim::interior
