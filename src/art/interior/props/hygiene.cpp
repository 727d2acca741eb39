// Where hands are cleaned and gloved, and where the waste goes.
#include <cmath>

#include "art/interior/props/parts.h"
#include "art/interior/props/props.h"
#include "model/ward/ward.h"

namespace wardsim::interior {
namespace {

/// Its nozzle ends at `nozzle`, and its back is 0.08 m behind that.
void wall_pump(Kit& kit, Vec3 nozzle, const std::string& contents, const Material& trim) {
  const Palette& p = kit.palette();
  const auto body = kit.at(nozzle + Vec3(0, 0.135, -0.08));
  kit.box({0, 0, 0.008}, {0.125, 0.27, 0.016}, 0, p.grey);
  kit.loft({0, 0, 0.06},
           {{-0.095, 0.02, 0.02, 0.01},
            {-0.09, 0.115, 0.1, 0.03},
            {0.09, 0.115, 0.1, 0.03},
            {0.118, 0.104, 0.086, 0.03, -0.005},
            {0.13, 0.06, 0.04, 0.02, -0.012},
            {0.13, 0, 0, 0, -0.012}},
           p.white);
  kit.box({0, -0.092, 0.08}, {0.09, 0.055, 0.07}, 0.015, trim);
  kit.disc({0, -0.135, 0.08}, kAlongY, 0.008, 0.02, p.slate, 6);
  kit.card({0, 0.015, 0.112}, {0.062, 0.11}, printed(Motif::Drop, contents));
}

void basin(Kit& kit) {
  const Palette& p = kit.palette();
  // One loft runs up the outside, over the rim and down into the bowl.
  kit.loft({0, 0.87, 0.195},
           {{-0.2, 0.1, 0.1, 0.05, -0.1},
            {-0.19, 0.3, 0.26, 0.1, -0.08},
            {-0.15, 0.46, 0.36, 0.12, -0.04},
            {-0.09, 0.56, 0.42, 0.11, -0.01},
            {-0.05, 0.59, 0.44, 0.1},
            {-0.012, 0.6, 0.44, 0.1},
            {-0.003, 0.595, 0.436, 0.1},
            {0, 0.58, 0.42, 0.095},
            {0, 0.54, 0.35, 0.09, 0.015},
            {-0.005, 0.522, 0.334, 0.09, 0.015},
            {-0.02, 0.51, 0.322, 0.09, 0.015},
            {-0.08, 0.46, 0.28, 0.1, 0.005},
            {-0.115, 0.36, 0.21, 0.09, -0.005},
            {-0.13, 0.18, 0.11, 0.05, -0.015},
            {-0.133, 0, 0, 0, -0.02}},
           p.ceramic);
  kit.disc({0, 0.738, 0.175}, kAlongY, 0.028, 0.005, p.chrome);
  kit.disc({0, 0.741, 0.175}, kAlongY, 0.016, 0.004, p.rubber, 8);
  kit.tube({{0, 0.69, 0.11}, {0, 0.55, 0.11}}, 0.017, 0, p.chrome);
  kit.disc({0, 0.47, 0.11}, kAlongY, 0.033, 0.12, p.chrome);
  kit.tube({{0, 0.55, 0.11}, {0, 0.55, 0}}, 0.017, 0, p.chrome);
}

/// A wall mixer with elbow levers.
void tap(Kit& kit) {
  const Palette& p = kit.palette();
  kit.tube({{-0.1, 1.06, 0.06}, {0.1, 1.06, 0.06}}, 0.021, 0, p.chrome, 12);
  kit.tube({{0, 1.06, 0.06}, {0, 1.25, 0.06}, {0, 1.25, 0.21}, {0, 1.15, 0.215}}, 0.013, 0.075, p.chrome, 12);
  for (const float s : {-1.f, 1.f}) {
    kit.disc({s * 0.08, 1.06, 0}, kAlongZ, 0.033, 0.012, p.chrome);
    kit.tube({{s * 0.08, 1.06, 0}, {s * 0.08, 1.06, 0.06}}, 0.014, 0, p.chrome);
    kit.disc({s * 0.1, 1.06, 0.06}, kAlongX * s, 0.0225, 0.008, s < 0 ? p.red : p.blue);
    kit.disc({s * 0.108, 1.06, 0.06}, kAlongX * s, 0.024, 0.035, p.chrome);
    kit.tube({{s * 0.128, 1.06, 0.06}, {s * 0.135, 1.1, 0.09}, {s * 0.16, 1.115, 0.19}}, 0.007, 0.03,
             p.chrome, 6);
  }
}

void towel_holder(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0.37, 1.42, 0.055}, {0.27, 0.35, 0.11}, 0.028, p.white);
  kit.card({0.37, 1.36, 0.112}, {0.03, 0.1}, p.slate);
  const auto towel = [](float u, float v) {
    return Vec3(0.27 + 0.2 * u, 1.18 + 0.07 * v + 0.012 * u, 0.065 + 0.012 * std::sin(u * 6) * (1 - v));
  };
  kit.sheet(7, 3, towel, p.linen);
}

void pedal_bin(Kit& kit, const Material& lid, const std::string& contents) {
  const Palette& p = kit.palette();
  const Vec3 base(0, 0, 0.175);
  kit.loft(base, {{0, 0.32, 0.3, 0.05}, {0.045, 0.325, 0.305, 0.05}, {0.046, 0.3, 0.28, 0.05}}, p.slate);
  kit.loft(base, {{0.04, 0.315, 0.295, 0.05}, {0.58, 0.34, 0.32, 0.05}}, p.white);
  kit.loft(base, {{0.566, 0.344, 0.324, 0.05}, {0.588, 0.346, 0.326, 0.05}}, p.rubber);
  kit.box(base + kAlongY * 0.605f, {0.355, 0.045, 0.335}, 0.021, lid);
  kit.box({0, 0.04, 0.345}, {0.15, 0.016, 0.07}, 0.006, p.steel);
  const auto front = kit.at({0, 0.41, 0.334}, 0, 1.3);
  Material sticker = printed(Motif::Bin, contents);
  sticker.albedo = lid.albedo;
  kit.card({0, 0, 0}, {0.19, 0.14}, sticker);
}

}  // namespace

void dispenser(Kit& kit) {
  wall_pump(kit, {0, 1.12, 0.08}, "RUB", kit.palette().blue);
  kit.card({0, 1.48, 0.003}, {0.15, 0.15}, printed(Motif::CleanHands));
}

void sink(Kit& kit) {
  constexpr float kFaceM = 0.095f;
  const Palette& p = kit.palette();
  // Service panels stand off the wall to hide the pipes.
  kit.box({0, kCeilingHeightM / 2, 0.04}, {1.08, kCeilingHeightM, 0.08}, 0, p.frame);
  kit.box({0, 0.389, 0.085}, {1.1, 0.558, 0.02}, 0, p.oak);
  kit.box({0, 1.283, 0.085}, {1.1, 1.23, 0.02}, 0, p.splashback);
  kit.box({0, 2.299, 0.085}, {1.1, 0.802, 0.02}, 0, p.oak);
  wall_pump(kit, {-0.39, 1.09, kFaceM + 0.07}, "SOAP", p.teal);
  const auto face = kit.at({0, 0, kFaceM});
  basin(kit);
  tap(kit);
  towel_holder(kit);
  kit.card({-0.04, 1.6, 0.003}, {0.4, 0.4}, printed(Motif::HandWash));
}

void glove_rack(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 1.42, 0.003}, {0.27, 0.45, 0.006}, 0, p.grey);
  float y = 1.56;
  for (const char* size : {"S", "M", "L"}) {
    const auto shelf = kit.at({0, y, 0.004});
    glove_box(kit, size);
    kit.box({0, -0.062, 0.043}, {0.256, 0.014, 0.086}, 0, p.steel);
    y -= 0.14f;
  }
}

void clinical_bin(Kit& kit) { pedal_bin(kit, kit.palette().yellow, "Clinical"); }

void waste_bin(Kit& kit) { pedal_bin(kit, kit.palette().grey, "General"); }

}  // namespace wardsim::interior
