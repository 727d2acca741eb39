#include "art/equipment/tools.h"

#include <cmath>

#include "art/interior/shapes/noise.h"

namespace wardsim::equipment {
namespace {

using interior::kAlongY;
using interior::kAlongZ;
using interior::Kit;

void finger(Kit& kit, const std::vector<Vec3>& joints, float radius_m) {
  kit.tube(joints, radius_m, 0.015f, kit.palette().nitrile, 10);
  kit.ball(joints.back(), radius_m, kit.palette().nitrile);
}

}  // namespace

void spray_bottle(Kit& kit) {
  const interior::Palette& p = kit.palette();
  kit.disc({0, 0, 0.016}, -kAlongZ, 0.01, 0.016, p.white);
  kit.box({0, 0, 0.052}, {0.024, 0.028, 0.076}, 0.01, p.teal);
  kit.tube({{0, -0.008, 0.032}, {0, -0.035, 0.024}, {0, -0.056, 0.012}}, 0.005, 0.015, p.white);
  kit.disc({0, -0.045, 0.066}, kAlongY, 0.015, 0.035, p.teal);
  kit.lathe(
      {0, -0.225, 0.066}, kAlongY,
      {{0, 0}, {0.034, 0}, {0.038, 0.006}, {0.038, 0.095}, {0.03, 0.115}, {0.015, 0.135}, {0.013, 0.185}},
      p.white, 20);
  kit.lathe({0, -0.205, 0.066}, kAlongY, {{0.0386, 0}, {0.0386, 0.06}}, p.teal, 20);

  kit.box({0.023, -0.066, 0.1}, {0.03, 0.074, 0.085}, 0.0148, p.nitrile);
  for (int i = 0; i < 4; ++i) {
    const float y = -0.038f - 0.018f * i;
    const float z = i < 2 ? 0.014f : 0.042f;  // Two are on the trigger.
    finger(kit, {{0.024, y, 0.075}, {0.02, y - 0.003, z}, {-0.012, y - 0.004, z}}, 0.0088);
  }
  finger(kit, {{0.018, -0.055, 0.12}, {-0.014, -0.04, 0.098}, {-0.023, -0.038, 0.06}}, 0.0105);
}

void wiping_hand(Kit& kit) {
  const interior::Palette& p = kit.palette();
  interior::Material cloth = p.linen;
  cloth.lift = 0.25f;
  kit.sheet(
      13, 13,
      [](float u, float v) {
        const Vec2 at = (Vec2(u, 1 - v) - 0.5f) * 0.125f;
        const float ruck = interior::noise(u * 3.1f, v * 2.7f);
        return Vec3(at.x + 0.008f * interior::noise(v * 2.3f, u, 2), 0.008f + 0.007f * ruck,
                    at.y + 0.008f * interior::noise(u * 2.3f, v, 4));
      },
      cloth);
  kit.box({0, 0.031, 0.058}, {0.072, 0.028, 0.088}, 0.0138, p.nitrile);
  for (int i = 0; i < 4; ++i) {
    const float x = -0.026f + 0.0175f * i;
    const float tip = -0.047f + 0.008f * std::abs(i - 1.2f) * std::abs(i - 1.2f);
    finger(kit, {{x, 0.033, 0.03}, {1.12 * x, 0.032, tip + 0.032}, {1.22 * x, 0.019, tip}}, 0.0085);
  }
  finger(kit, {{-0.022, 0.03, 0.078}, {-0.05, 0.025, 0.05}, {-0.056, 0.019, 0.018}}, 0.0102);
}

void gown_sleeve(Kit& kit) {
  const interior::Material gown{.albedo = {0.86, 0.74, 0.3}};
  kit.lathe(Vec3(0), kAlongZ, {{0, -0.022}, {0.018, -0.016}, {0.024, 0}, {0.026, 0.04}, {0.03, 0.07}},
            kit.palette().nitrile, 14);
  kit.lathe(Vec3(0), kAlongZ,
            {{0.026, 0.065},
             {0.034, 0.085},
             {0.039, 0.12},
             {0.037, 0.16},
             {0.043, 0.26},
             {0.048, 0.6},
             {0.05, 1.4}},
            gown, 14);
}

}  // namespace wardsim::equipment
