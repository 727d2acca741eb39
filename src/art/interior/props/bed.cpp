// The bed, made up over a patient. Its rails move, so they are in art/items.
#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "art/interior/props/parts.h"
#include "art/interior/props/props.h"
#include "art/interior/shapes/noise.h"

namespace wardsim::interior {
namespace {

constexpr float kMattressTopM = 0.69f;
constexpr float kBlanketFromM = 0.85f;

void chassis(Kit& kit) {
  const Palette& p = kit.palette();
  for (const float z : {0.42f, 1.92f}) {
    for (const float x : {-0.37f, 0.37f}) caster(kit, {x, 0, z}, 0.068, 25 * z + 40 * x);
    kit.box({0, 0.19, z + 0.02}, {0.84, 0.06, 0.1}, 0.018, p.white);
    const float column = glm::mix(z, 1.17f, 0.25f);
    kit.box({0, 0.3, column}, {0.24, 0.16, 0.17}, 0.018, p.grey);
    kit.box({0, 0.43, column}, {0.2, 0.14, 0.13}, 0, p.steel);
  }
  kit.box({0, 0.2, 1.18}, {0.56, 0.08, 1.5}, 0.028, p.white);
  kit.tube({{-0.2, 0.17, 1.95}, {-0.2, 0.13, 2.1}, {0.2, 0.13, 2.1}, {0.2, 0.17, 1.95}}, 0.011, 0.04, p.steel,
           6);
  kit.box({0, 0.485, 1.17}, {0.88, 0.06, 2.1}, 0.015, p.frame);
}

void end_board(Kit& kit, float z, float top) {
  const Palette& p = kit.palette();
  kit.box({0, (top + 0.42) / 2, z}, {0.92, top - 0.5, 0.05}, 0.024, p.white);
  kit.box({0, (top + 0.44) / 2, z}, {0.72, top - 0.63, 0.058}, 0, p.oak);
  kit.tube({{-0.436, 0.5, z}, {-0.436, top + 0.04, z}, {0.436, top + 0.04, z}, {0.436, 0.5, z}}, 0.022, 0.1,
           p.white);
  for (const float x : {-0.47f, 0.47f}) kit.disc({x, 0.43, z}, kAlongY, 0.05, 0.04, p.teal);
}

float bell(float offset, float width) { return std::exp(-offset * offset / (width * width)); }

/// How far the bedclothes are lifted: by the backrest, the belly and hips, then two legs, then the feet.
float body_height_m(float x, float z) {
  const float down_legs = glm::smoothstep(1.2f, 1.95f, z);
  const float height = glm::mix(0.215f, 0.14f, down_legs) +
                       0.075f * bell(z - kBlanketFromM, 0.13f) * bell(x, 0.22f) +
                       0.02f * bell(z - 1.5f, 0.12f) + 0.115f * bell(z - 1.98f, 0.105f);
  // It is narrow at the waist, where the elbows lie beside it, and widest where the hands rest on it.
  const float plateau = 0.125f + 0.075f * (glm::smoothstep(0.95f, 1.2f, z) - glm::smoothstep(1.3f, 1.7f, z));
  const float across =
      1 - glm::smoothstep(plateau, plateau + 0.24f + 0.04f * glm::smoothstep(0.95f, 1.2f, z), std::abs(x));
  const float between_legs = 0.2f * glm::smoothstep(1.15f, 1.55f, z) * bell(x, 0.06f);
  const float backrest = 0.58f * std::max(0.f, 0.99f - z);
  return backrest * (1 - across) + height * (across - between_legs) * (1 - glm::smoothstep(2.02f, 2.24f, z));
}

/// Cloth over the patient, round the mattress's edge, then hanging in folds. `raise_m` stacks layers.
void drape(Kit& kit, float from_z, float to_z, float raise_m, float hang_m, int rows, const Material& cloth) {
  constexpr float kFlatM = 0.385f;
  const float radius = 0.05f + raise_m;
  const float arc = radius * kPi / 2;
  const auto surface = [=](float u, float v) {
    const float side = u < 0.5f ? 1 : -1;
    const float s = std::abs(u - 0.5f) * 2 * (kFlatM + arc + hang_m);
    const float z = glm::mix(from_z, to_z, v);
    const float angle = std::clamp((s - kFlatM) / radius, 0.f, kPi / 2);
    const float drop = std::max(0.f, s - kFlatM - arc);
    const float across = side * s;
    const float ridge = 1 - 2 * std::abs(noise(across * 2.2f + z * 1.6f, z * 4.5f - across * 2));
    const float wrinkle = 0.016f * ridge * ridge * ridge * (0.6f + noise(across * 2, z * 2, 3));
    const float fold = drop * (0.13f + 0.11f * std::sin(z * 21 + 5 * noise(z * 3, side)));
    const float hem = v == 0 || v == 1 ? -0.012f : 0;
    const float out = radius + wrinkle + hem + 0.01f;
    return Vec3(side * (std::min(s, kFlatM) + std::sin(angle) * out + fold),
                kMattressTopM - 0.045f + std::cos(angle) * out + body_height_m(across, z) -
                    drop * (1 + 0.15f * noise(z * 2, side, 5)),
                z);
  };
  kit.sheet(41, rows, surface, cloth);
}

/// Closes the mound's open end, behind which the patient's body passes.
void tuck(Kit& kit) {
  const auto surface = [](float u, float v) {
    const float x = (0.5f - u) * 0.82f;
    return Vec3(x, kMattressTopM + v * (body_height_m(x, kBlanketFromM) + 0.022f),
                kBlanketFromM + 0.03f - 0.03f * v);
  };
  kit.sheet(21, 2, surface, kit.palette().linen);
}

void pillow(Kit& kit) {
  for (const float side : {1.f, -1.f}) {
    const auto surface = [=](float u, float v) {
      const float a = side * std::cos(u * kPi);
      const float b = -std::cos(v * kPi);
      const float puff = std::pow(std::max(0.f, (1 - a * a * a * a) * (1 - b * b)), 0.45f);
      const float dent = 1 + 0.25f * noise(a * 3.5f, b * 1.5f) - 0.6f * bell(std::hypot(a, b), 0.55f);
      return Vec3(a * 0.33 * (0.93 + 0.07 * b * b), side * 0.075 * puff * dent,
                  b * 0.19 * (0.9 + 0.1 * a * a));
    };
    kit.sheet(side > 0 ? 17 : 9, side > 0 ? 13 : 7, surface, kit.palette().linen);
  }
}

/// On the footboard, turned a little towards the door.
void urine_bag(Kit& kit) {
  const Palette& p = kit.palette();
  const Material urine{.albedo = {0.85, 0.52, 0.05}, .gloss = 0.6f, .lift = 0.25f};
  kit.tube({{-0.12, 0.6, 2.3}, {-0.12, 0.57, 2.335}, {-0.12, 0.54, 2.338}}, 0.01, 0.02, p.blue, 6);
  kit.tube({{-0.12, 0.86, 2.29}, {-0.06, 0.97, 2.27}, {0.2, 0.95, 2.2}, {0.3, 0.76, 2.1}}, 0.006, 0.08, urine,
           4);
  const auto hung = kit.at({-0.12, 0.585, 2.295}, 15);
  kit.loft({0, 0, 0},
           {{0},
            {0, 0.08, 0.02, 0.01},
            {0.04, 0.21, 0.06, 0.03},
            {0.14, 0.24, 0.066, 0.033},
            {0.2, 0.25, 0.06, 0.03}},
           urine);
  kit.loft({0, 0, 0}, {{0.2, 0.25, 0.06, 0.03}, {0.27, 0.25, 0.012, 0.006}}, p.clear);
  kit.box({0, 0.285, 0}, {0.26, 0.03, 0.016}, 0, p.blue);
}

}  // namespace

void bed(Kit& kit) {
  const Palette& p = kit.palette();
  Material mattress = p.linen;
  mattress.presence = Presence::Solid;
  chassis(kit);
  end_board(kit, 0.11, 1.02);
  end_board(kit, 2.23, 0.88);
  kit.box({0, 0.595, 1.55}, {0.84, 0.15, 1.26}, 0.028, mattress);
  drape(kit, 1.02, 2.2, 0, 0.2, 36, p.blanket);
  drape(kit, kBlanketFromM, 1.1, 0.016, 0.16, 9, p.linen);
  tuck(kit);
  urine_bag(kit);
  const auto backrest = kit.at({0, 0.53, 0.95}, 0, 30);
  kit.box({0, -0.02, -0.42}, {0.86, 0.035, 0.84}, 0.012, p.grey);
  kit.box({0, 0.08, -0.39}, {0.86, 0.16, 0.94}, 0.055, mattress);
  const auto under_head = kit.at({0, 0.195, -0.68}, 2, 3);
  pillow(kit);
}

}  // namespace wardsim::interior
