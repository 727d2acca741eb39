#include <algorithm>
#include <cmath>
#include <map>

#include "art/interior/light/direct.h"
#include "art/interior/shapes/kit.h"
#include "base/files.h"
#include "base/paths.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim::interior {
namespace {

Polygon star(Random& random, float least_m, float most_m) {
  Polygon ring;
  const std::size_t corners = 6 + random.below(9);
  for (std::size_t i = 0; i < corners; ++i)
    ring.push_back(direction_of(2 * kPi * (i + random.between(0, 0.4f)) / corners) *
                   random.between(least_m, most_m));
  return ring;
}

float perimeter_m(const Polygon& ring) {
  float sum = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) sum += edge_of(ring, i).length();
  return sum;
}

/// By the divergence theorem, so it is right only for a closed surface that faces outwards.
float volume_of(const std::function<void(Kit&)>& shape, float tolerance_m = 0) {
  Model model;
  const Palette palette;
  Kit kit(model, palette, "");
  kit.place({3, 1, -2}, 33, shape);
  float volume = 0;
  for (const Patch& patch : model.patches) {
    const std::vector<std::uint32_t> indices = triangles_of(patch, tolerance_m);
    const auto at = [&](std::size_t i) { return patch.positions[indices[i]]; };
    for (std::size_t i = 0; i < indices.size(); i += 3)
      volume += glm::dot(at(i), glm::cross(at(i + 1), at(i + 2))) / 6;
  }
  return volume;
}

TEST_CASE("concave regions round a hole are covered exactly, with no cracks between them") {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const Polygon outer = star(random, 4, 9);
    const Polygon inner = star(random, 0.5f, 2);
    const auto triangles = triangulate(std::array{subtract({outer}, {inner}), unite({inner}, {})});
    std::array<float, 2> areas{};
    std::map<std::array<float, 4>, int> sides;
    for (std::size_t region = 0; region < 2; ++region)
      for (const Triangle& triangle : triangles[region]) {
        areas[region] += std::abs(signed_area(triangle));
        for (std::size_t i = 0; i < 3; ++i) {
          const auto [a, b] = edge_of(triangle, i);
          ++sides[{a.x, a.y, b.x, b.y}];
        }
      }
    float unshared_m = 0;
    for (const auto& [side, count] : sides)
      if (!sides.contains({side[2], side[3], side[0], side[1]}))
        unshared_m += std::hypot(side[2] - side[0], side[3] - side[1]);
    REQUIRE(areas[0] == Approx(signed_area(outer) - signed_area(inner)).margin(0.02));
    REQUIRE(areas[1] == Approx(signed_area(inner)).margin(0.02));
    REQUIRE(unshared_m == Approx(perimeter_m(outer)).margin(0.02));
  }
}

TEST_CASE("the kit's solids are closed and face outwards") {
  CHECK(volume_of([](Kit& kit) { kit.box({0, 1, 0}, {1, 2, 0.5}, 0, {}); }) == Approx(1).epsilon(1e-3));
  // Steiner's formula for a 0.8 m cube grown by 0.1 m.
  CHECK(volume_of([](Kit& kit) { kit.box({0, 1, 0}, Vec3(1), 0.1, {}); }) == Approx(0.9756).epsilon(0.01));
  CHECK(volume_of([](Kit& kit) { kit.lathe({0, 0, 0}, kAlongZ, {{0, 0}, {1, 0}, {0, 3}}, {}, 64); }) ==
        Approx(kPi).epsilon(0.01));
}

TEST_CASE(
    "a simpler level of detail keeps a shape's bulk, and drops only what is thinner than its tolerance") {
  const auto drum = [](Kit& kit) {
    kit.lathe({0, 0, 0}, kAlongY, {{0, 0}, {0.5, 0}, {0.5, 1}, {0, 1}}, {}, 64);
  };
  CHECK(volume_of(drum, 0.012f) < volume_of(drum) - 1e-3f);
  CHECK(volume_of(drum, 0.012f) > kPi * 0.488f * 0.488f);
  const auto slat = [](Kit& kit) { kit.box({0, 0, 0}, {2, 0.02, 0.02}, 0, {}); };
  CHECK(volume_of(slat, 0.012f) == Approx(0.0008).epsilon(0.02));
  CHECK(volume_of(slat, 0.035f) == 0);
}

TEST_CASE("a lamp's form factor is the textbook's, near and far") {
  const Lamp lamp{.u = {0.6, 0, 0}, .v = {0, 0, 0.6}};
  for (const float distance_m : {0.2f, 1.f, 3.5f, 3.7f, 9.f}) {
    // Four parallel squares, each with a corner over the point.
    const float x = 0.3f / distance_m;
    const float slant = x / std::sqrt(1 + x * x);
    const Sample below{.position = {0, -distance_m, 0}, .normal = kAlongY};
    CHECK(form_factor(lamp, below) == Approx(4 / kPi * slant * std::atan(slant)).epsilon(0.012));
  }
  CHECK(form_factor(lamp, {.position = kAlongY, .normal = -kAlongY}) == 0);
}

TEST_CASE("a mistake in the palette is named, with its line") {
  const Scratch scratch;
  const std::string good = *read_file(shipped_path("assets/interior.xml"));
  using Mistake = std::array<std::string, 3>;
  const auto [from, to, cause] = GENERATE(Mistake{"2B2F33", "black", "six hexadecimal digits"},
                                          Mistake{"rubber", "rubbre", "nothing is made of \"rubbre\""});
  const std::size_t at = good.find(from);
  const Result<Palette> palette = read_palette(
      scratch.write("interior.xml", std::string(good).replace(at, from.size(), to)), Daytime::Day);
  REQUIRE_FALSE(palette);
  CHECK_THAT(palette.error().message, Catch::Contains(cause));
  CHECK(palette.error().line == 1 + std::count(good.data(), good.data() + at, '\n'));
}

}  // namespace
}  // namespace wardsim::interior
