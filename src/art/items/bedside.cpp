// What goes with a patient.
#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "art/interior/props/props.h"
#include "art/interior/shapes/noise.h"
#include "art/items/models.h"

namespace wardsim::items {
namespace {

using interior::kAlongY;
using interior::Material;
using interior::Motif;
using interior::Palette;
using interior::printed;

/// A moulded loop over an infill panel, alike on both faces, from height `y` up. Its arms turn at height 0.
void rail_section(Kit& kit, float from_z, float to_z, float y) {
  const Palette& p = kit.palette();
  const float mid = (from_z + to_z) / 2;
  const float top = y + 0.26f;
  kit.tube(
      {{0, y, mid}, {0, y, from_z}, {0, top, from_z + 0.02}, {0, top, to_z - 0.1}, {0, y, to_z}, {0, y, mid}},
      0.019, 0.07, p.white);
  kit.box({0, y + 0.075, mid - 0.015}, {0.024, 0.16, to_z - from_z - 0.07}, 0.01, p.white);
  kit.tube({{0, y + 0.14, mid}, {0, top, mid}}, 0.014, 0, p.white);
  // The grip's colour tells a rail from the white bed behind it.
  kit.tube({{0, top, from_z + 0.09}, {0, top, to_z - 0.17}}, 0.023, 0, p.teal);
  for (const float z : {mid - 0.17f, mid + 0.14f})
    kit.tube({{0, y + 0.03, z}, {0, 0, z}}, 0.01, 0, p.grey, 6);
  for (const float side : {-1.f, 1.f}) {
    const auto face = kit.at({side * 0.0145, y + 0.085, mid - 0.02}, side * 90);
    kit.card({0, 0, 0}, {0.22, 0.07}, printed(Motif::Buttons));
  }
}

}  // namespace

void drip_stand(Kit& kit) {
  interior::iv_pole(kit);
  kit.tube({{0, 0.92, 0}, {0, 1.06, 0}}, 0.019, 0, kit.palette().teal);
}

void isolation_sign(Kit& kit) {
  Material face = printed(Motif::Isolation);
  face.lift = 0.3f;
  kit.box({0, 0.27, 0.014}, {0.38, 0.54, 0.028}, 0.006, kit.palette().white);
  kit.card({0, 0.27, 0.03}, {0.36, 0.52}, face);
}

void lowered_rail(Kit& kit) {
  rail_section(kit, 0.1, 0.8, -0.25);
  rail_section(kit, -0.8, -0.12, -0.25);
}

void raised_rail(Kit& kit) {
  rail_section(kit, 0.1, 0.8, 0.15);
  const auto on_backrest = kit.at({0, 0.03, -0.09}, 0, 30);
  rail_section(kit, -0.76, -0.08, 0.1);
}

void call_bell(Kit& kit) {
  const Palette& p = kit.palette();
  Material button = p.red;
  button.lift = 0.5f;
  kit.box({0, 0.02, -0.02}, {0.085, 0.04, 0.19}, 0.019, p.orange);
  kit.disc({0, 0.036, -0.06}, kAlongY, 0.037, 0.008, p.white);
  kit.disc({0, 0.04, -0.06}, kAlongY, 0.028, 0.018, button);
  for (const float z : {0.005f, 0.035f}) kit.box({0, 0.04, z}, {0.045, 0.004, 0.016}, 0, p.white);
  kit.tube({{0, 0.018, 0.07},
            {0, 0.008, 0.12},
            {0.11, 0.006, 0.11},
            {0.12, 0.006, -0.03},
            {0.06, 0.006, -0.01},
            {0.07, 0.016, 0.09},
            {-0.05, 0.006, 0.125},
            {-0.11, 0.006, 0.03}},
           0.005, 0.05, p.slate, 5);
}

void thrown_blanket(Kit& kit) {
  const auto heap = [](float u, float v) {
    const float x = (0.5f - u) * 0.94f;
    const float z = glm::mix(0.78f, 2.2f, v);
    const float dome = std::pow(std::max(0.f, 1 - std::pow(std::abs(2 * u - 1), 3.5f)) *
                                    std::min(1.f, 14 * std::min(v + 0.01f, 1 - v)),
                                0.5f);
    const float fold = std::abs(std::sin(z * 8 + x * 5 + 3 * interior::noise(x * 2.5f, z * 1.5f)));
    return Vec3(x, 0.67f + dome * (0.35f - 0.06f * v + 0.09f * fold), z);
  };
  kit.sheet(25, 61, heap, kit.palette().linen);
}

}  // namespace wardsim::items
