// What staff push round the ward.
#include <array>

#include <glm/common.hpp>

#include "art/interior/props/parts.h"
#include "art/items/models.h"

namespace wardsim::items {
namespace {

using interior::kAlongY;
using interior::Material;
using interior::Motif;
using interior::Palette;
using interior::printed;

constexpr float kCartWidthM = 2 * kCartHalfWidthM;

/// Wheels, a bumper from the back to `front_z`, and the handle.
void cart_frame(Kit& kit, float front_z, const Material& bumper) {
  const Palette& p = kit.palette();
  constexpr float kBackZ = -0.28f;
  for (const float x : {-0.18f, 0.18f})
    for (const float z : {kBackZ + 0.04f, front_z - 0.09f}) interior::caster(kit, {x, 0, z}, 0.05, 0);
  kit.box({0, 0.155, (front_z + kBackZ) / 2}, {kCartWidthM, 0.05, front_z - kBackZ}, 0.022, bumper);
  const float y = kCartHandleHeightM;
  kit.tube({{-0.2, 0.17, -0.26},
            {-0.2, y - 0.05, -0.26},
            {-0.2, y, -kCartHandleM},
            {0.2, y, -kCartHandleM},
            {0.2, y - 0.05, -0.26},
            {0.2, 0.17, -0.26}},
           0.013, 0.05, p.steel);
  kit.tube({{-0.15, y, -kCartHandleM}, {0.15, y, -kCartHandleM}}, 0.017, 0, p.rubber);
}

/// An open-topped tub that stands on `base`.
void tub(Kit& kit, Vec3 base, Vec3 size, const Material& material) {
  const float r = 0.03f;
  kit.loft(base,
           {{0},
            {0, size.x - 0.02f, size.z - 0.02f, r},
            {size.y, size.x, size.z, r},
            {size.y, size.x - 0.014f, size.z - 0.014f, r},
            {0.012, size.x - 0.034f, size.z - 0.034f, r},
            {0.01}},
           material);
}

/// The same words on both sides of a cart.
void side_labels(Kit& kit, Vec3 left_centre, Vec2 size, const Material& face) {
  for (const float side : {-1.f, 1.f}) {
    const auto facing = kit.at(left_centre * Vec3(side, 1, 1), side * 90);
    kit.card({0, 0, 0}, size, face);
  }
}

void spray_bottle(Kit& kit, Vec3 base, const Material& liquid) {
  const Palette& p = kit.palette();
  kit.lathe(base, kAlongY, {{0.036, 0}, {0.038, 0.11}, {0.014, 0.17}, {0.014, 0.2}}, liquid, 10);
  kit.box(base + Vec3(0, 0.215, 0.015), {0.028, 0.034, 0.085}, 0.008, p.white);
  kit.tube({base + Vec3(0, 0.2, 0.035), base + Vec3(0, 0.155, 0.05)}, 0.005, 0, p.red, 4);
}

void mop(Kit& kit, Vec3 foot) {
  const Palette& p = kit.palette();
  const Vec3 top = foot + Vec3(0.12, 1.2, -0.11);
  kit.tube({foot, top}, 0.011, 0, p.steel, 6);
  kit.tube({glm::mix(foot, top, 0.88f), top}, 0.016, 0, p.blue, 6);
  kit.lathe(foot, glm::normalize(top - foot), {{0.09, 0}, {0.08, 0.14}, {0.05, 0.24}, {0.02, 0.28}}, p.linen,
            9);
}

void mop_bucket(Kit& kit, Vec3 base) {
  const Palette& p = kit.palette();
  tub(kit, base, {0.42, 0.3, 0.26}, p.yellow);
  kit.box(base + Vec3(0, 0.19, 0), {0.38, 0.01, 0.225}, 0, p.splashback);
  tub(kit, base + Vec3(-0.11, 0.24, 0), {0.17, 0.16, 0.2}, p.slate);
  kit.tube({base + Vec3(-0.2, 0.36, 0), base + Vec3(-0.21, 0.62, 0.08)}, 0.011, 0, p.steel, 6);
  mop(kit, base + Vec3(0.07, 0.07, 0));
}

void meal_tray(Kit& kit, Vec3 centre, const Material& lid) {
  const Palette& p = kit.palette();
  kit.box(centre + Vec3(0, 0.008, 0), {0.43, 0.016, 0.52}, 0.007, p.card);
  kit.lathe(
      centre + Vec3(0, 0.016, 0.09), kAlongY,
      {{0.135, 0}, {0.13, 0.012}, {0.115, 0.05}, {0.07, 0.075}, {0.022, 0.08}, {0.022, 0.095}, {0, 0.095}},
      lid, 14);
  kit.disc(centre + Vec3(0.12, 0.016, -0.15), kAlongY, 0.036, 0.085, p.white, 10);
  kit.lathe(centre + Vec3(-0.1, 0.016, -0.15), kAlongY, {{0.035, 0}, {0.065, 0.05}, {0.058, 0.05}}, p.ceramic,
            10);
  kit.disc(centre + Vec3(-0.1, 0.045, -0.15), kAlongY, 0.057, 0.02, p.orange, 10);
}

void tube_rack(Kit& kit, Vec3 base) {
  const Palette& p = kit.palette();
  const std::array caps{&p.nitrile, &p.yellow, &p.red, &p.blue, &p.green};
  kit.box(base + Vec3(0, 0.03, 0), {0.32, 0.06, 0.11}, 0.004, p.white);
  for (int column = 0; column < 7; ++column)
    for (const float z : {-0.026f, 0.026f}) {
      const Vec3 foot = base + Vec3((column - 3) * 0.043, 0.06, z);
      kit.tube({foot, foot + kAlongY * 0.05f}, 0.01, 0, column % 3 == 0 ? p.red : p.clear, 5);
      kit.disc(foot + kAlongY * 0.05f, kAlongY, 0.013, 0.024, *caps[column % caps.size()], 6);
    }
}

}  // namespace

void housekeeping_cart(Kit& kit) {
  const Palette& p = kit.palette();
  cart_frame(kit, 0.42, p.slate);
  kit.box({0, 0.51, -0.06}, {0.45, 0.66, 0.38}, 0.02, p.grey);
  for (const float x : {-0.226f, 0.226f}) kit.box({x, 0.5, -0.06}, {0.012, 0.56, 0.31}, 0.005, p.blue);
  side_labels(kit, {0.234, 0.66, -0.06}, {0.26, 0.108}, printed(Motif::Label, "Cleaning"));
  tub(kit, {0, 0.84, -0.06}, {kCartWidthM, 0.07, 0.4}, p.slate);
  spray_bottle(kit, {0.14, 0.852, -0.16}, p.pink);
  spray_bottle(kit, {0.04, 0.852, -0.17}, p.splashback);
  kit.disc({-0.13, 0.852, -0.15}, kAlongY, 0.06, 0.21, p.white);
  kit.lathe({-0.13, 0.92, -0.15}, kAlongY, {{0.062, 0}, {0.062, 0.09}}, p.green);
  tub(kit, {0.11, 0.852, 0.03}, {0.18, 0.13, 0.17}, p.red);
  for (int cloth = 0; cloth < 4; ++cloth)
    kit.box({-0.11, 0.868 + cloth * 0.03, 0.03}, {0.17, 0.03, 0.15}, 0.013,
            cloth % 2 == 0 ? p.blue : p.yellow);
  mop_bucket(kit, {0, 0.18, 0.28});
}

void meal_cart(Kit& kit) {
  const Palette& p = kit.palette();
  cart_frame(kit, 0.38, p.slate);
  for (const float z : {-0.235f, 0.355f}) kit.box({0, 0.6, z}, {0.46, 0.84, 0.03}, 0.012, p.steel);
  kit.box({0, 1.02, 0.06}, {kCartWidthM, 0.07, 0.63}, 0.014, p.teal);
  side_labels(kit, {kCartHalfWidthM + 0.002, 1.02, 0.06}, {0.12, 0.05}, printed(Motif::Label, "Meals"));
  kit.box({0, 0.72, 0.371}, {0.36, 0.42, 0.006}, 0, p.teal);
  kit.card({0, 0.8, 0.376}, {0.29, 0.12}, printed(Motif::Label, "Meals"));
  for (int shelf = 0; shelf < 4; ++shelf) {
    const float y = 0.22f + shelf * 0.19f;
    for (const float x : {-0.17f, 0.17f}) kit.box({x, y - 0.006, 0.06}, {0.03, 0.012, 0.57}, 0, p.steel);
    meal_tray(kit, {0, y, 0.06}, shelf % 2 == 0 ? p.splashback : p.white);
  }
  meal_tray(kit, {0, 1.055, 0.09}, p.chrome);
  kit.place({0.02, 1.071, -0.08}, 90, [](Kit& top) {
    top.lathe({0, 0, 0}, kAlongY, {{0.05, 0}, {0.052, 0.13}, {0.035, 0.155}}, top.palette().chrome);
    top.disc({0, 0.155, 0}, kAlongY, 0.036, 0.022, top.palette().rubber);
  });
}

void lab_trolley(Kit& kit) {
  const Palette& p = kit.palette();
  cart_frame(kit, 0.3, p.grey);
  for (const float x : {-0.21f, 0.21f}) kit.tube({{x, 0.17, 0.26}, {x, 0.88, 0.26}}, 0.013, 0, p.steel);
  kit.box({0, 0.75, 0.01}, {0.44, 0.26, 0.5}, 0.014, p.white);
  for (const float y : {0.69f, 0.81f}) {
    kit.box({0, y, 0.262}, {0.37, 0.105, 0.012}, 0, p.red);
    interior::pull_handle(kit, {0, y + 0.02, 0.262}, 0.16);
  }
  side_labels(kit, {0.222, 0.75, 0.01}, {0.34, 0.14}, printed(Motif::Label, "Bloods"));
  kit.box({0, 0.89, 0.015}, {kCartWidthM, 0.024, 0.55}, 0.011, p.grey);
  tube_rack(kit, {0, 0.902, 0.2});
  kit.place({0.12, 0.902, -0.14}, 0, interior::sharps_bin);
  kit.place({-0.15, 0.902, -0.17}, 0, interior::pump_bottle);
  kit.place({-0.07, 0.902, 0.01}, 0, interior::tray);
  // The box in which samples travel.
  kit.box({0, 0.29, 0.02}, {0.34, 0.22, 0.38}, 0.025, p.blue);
  kit.box({0, 0.415, 0.02}, {0.355, 0.04, 0.395}, 0.016, p.white);
}

}  // namespace wardsim::items
