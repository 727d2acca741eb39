// Things on wheels, and the stores.
#include <array>
#include <cmath>

#include "art/interior/props/parts.h"
#include "art/interior/props/props.h"

namespace wardsim::interior {
namespace {

void four_casters(Kit& kit, float half_width, float back_z, float front_z) {
  for (const float x : {-half_width, half_width})
    for (const float z : {back_z, front_z}) caster(kit, {x, 0, z}, 0.05, 50 + 90 * x);
}

void folded_stack(Kit& kit, Vec3 base, const Material& cloth) {
  Material folded = cloth;
  folded.presence = Presence::Solid;
  const std::size_t count = 3 + kit.random().below(3);
  for (std::size_t i = 0; i < count; ++i) {
    const auto askew = kit.at(base + kAlongY * (0.028f + i * 0.054f), kit.random().between(-4, 4));
    kit.box({0, 0, 0}, {0.27, 0.056, 0.4}, 0.024, folded);
  }
}

void spoked_wheel(Kit& kit, Vec3 hub, float outward) {
  const Palette& p = kit.palette();
  const auto hoop = [&](float offset, float radius, float thickness, const Material& material) {
    const float t = thickness;
    kit.lathe(hub + kAlongX * offset, kAlongX,
              {{radius - t, 0}, {radius, -t}, {radius + t, 0}, {radius, t}, {radius - t, 0}}, material, 28);
  };
  hoop(0, 0.283, 0.017, p.slate);
  hoop(0, 0.262, 0.011, p.steel);
  hoop(outward * 0.035f, 0.245, 0.009, p.chrome);
  kit.disc(hub - kAlongX * 0.025f, kAlongX, 0.035, 0.05, p.slate, 10);
  for (int spoke = 0; spoke < 6; ++spoke)
    kit.tube({hub, hub + Vec3(0, direction_of(spoke * kPi / 3) * 0.26f)}, 0.008, 0, p.slate, 4);
}

void supply_bin(Kit& kit, Vec3 base, const Material& colour, const std::string& contents) {
  kit.box(base + Vec3(0, 0.06, 0), {0.25, 0.12, 0.36}, 0, colour);
  kit.box(base + Vec3(0, 0.12, -0.02), {0.21, kit.random().between(0.04, 0.14), 0.28}, 0,
          kit.palette().white);
  kit.card(base + Vec3(0, 0.065, 0.182), {0.15, 0.06}, printed(Motif::Label, contents));
}

void carton(Kit& kit, Vec3 base, const std::string& contents) {
  const float height = kit.random().between(0.18, 0.28);
  const auto askew = kit.at(base + kAlongY * (height / 2), kit.random().between(-4, 4));
  kit.box({0, 0, 0}, {0.33, height, 0.32}, 0,
          kit.random().chance(0.5) ? kit.palette().card : kit.palette().white);
  kit.card({0, 0, 0.162}, {0.2, 0.08}, printed(Motif::Label, contents));
}

}  // namespace

void trolley(Kit& kit) {
  const Palette& p = kit.palette();
  four_casters(kit, 0.27, 0.08, 0.42);
  kit.box({0, 0.155, 0.26}, {0.7, 0.05, 0.52}, 0.022, p.slate);
  kit.box({0, 0.56, 0.25}, {0.64, 0.78, 0.46}, 0.018, p.white);
  kit.box({0, 0.96, 0.26}, {0.7, 0.04, 0.52}, 0.018, p.grey);
  const Material& drawers = *std::array{&p.teal, &p.blue, &p.red}[kit.random().below(3)];
  float top = 0.92;
  for (const float height : {0.1f, 0.1f, 0.13f, 0.16f, 0.22f}) {
    kit.box({0, top - height / 2, 0.485}, {0.56, height - 0.014, 0.02}, 0, drawers);
    kit.box({0, top - 0.03, 0.503}, {0.4, 0.016, 0.02}, 0, p.steel);
    top -= height;
  }
  kit.tube({{-0.32, 0.98, 0.42},
            {-0.32, 1.05, 0.42},
            {-0.32, 1.05, 0.03},
            {0.32, 1.05, 0.03},
            {0.32, 1.05, 0.42},
            {0.32, 0.98, 0.42}},
           0.008, 0.04, p.steel, 6);
  kit.tube({{0.32, 0.86, 0.08}, {0.405, 0.88, 0.08}, {0.405, 0.88, 0.42}, {0.32, 0.86, 0.42}}, 0.012, 0.05,
           p.steel);
  kit.place({0.17, 0.98, 0.2}, 0, sharps_bin);
  kit.place({-0.13, 0.98, 0.33}, 0, tray);
  kit.place({-0.2, 0.98, 0.11}, 0, pump_bottle);
  const auto side = kit.at({-0.32, 0.72, 0.25}, -90);
  glove_box(kit, "M");
}

void linen_cart(Kit& kit) {
  const Palette& p = kit.palette();
  four_casters(kit, 0.42, 0.08, 0.46);
  for (const float x : {-0.485f, 0.485f}) {
    kit.tube({{x, 0.14, 0.02}, {x, 1.485, 0.02}, {x, 1.485, 0.53}, {x, 0.14, 0.53}}, 0.014, 0.06, p.steel);
    kit.box({x, 0.8, 0.275}, {0.008, 1.28, 0.5}, 0, p.splashback);
  }
  kit.box({0, 0.8, 0.02}, {0.96, 1.28, 0.008}, 0, p.splashback);
  const std::array cloths{&p.linen, &p.linen, &p.blanket, &p.linen, &p.curtain};
  for (const float y : {0.15f, 0.62f, 1.09f}) {
    kit.box({0, y, 0.275}, {0.96, 0.03, 0.52}, 0, p.steel);
    for (const float x : {-0.31f, 0.f, 0.31f})
      folded_stack(kit, {x, y + 0.015, 0.3}, *cloths[kit.random().below(cloths.size())]);
  }
}

void wheelchair(Kit& kit) {
  const Palette& p = kit.palette();
  for (const float s : {-1.f, 1.f}) {
    const float x = s * 0.23f;
    spoked_wheel(kit, {s * 0.285, 0.3, 0.31}, s);
    caster(kit, {x, 0, 0.68}, 0.075, 180);
    kit.tube({{x, 0.25, 0.26}, {x, 0.6, 0.25}, {x, 0.9, 0.2}, {x, 0.9, 0.08}}, 0.013, 0.05, p.chrome);
    kit.tube({{x, 0.9, 0.13}, {x, 0.9, 0.02}}, 0.018, 0, p.rubber);
    kit.tube({{x, 0.47, 0.25}, {x, 0.48, 0.72}, {x, 0.12, 0.85}}, 0.013, 0.07, p.chrome);
    kit.tube({{x, 0.25, 0.26}, {x, 0.22, 0.65}, {x, 0.7, 0.63}, {x, 0.7, 0.24}}, 0.012, 0.05, p.chrome);
    kit.box({x, 0.72, 0.43}, {0.055, 0.03, 0.3}, 0.012, p.rubber);
    kit.box({s * 0.135, 0.115, 0.87}, {0.19, 0.016, 0.15}, 0.006, p.rubber);
    kit.tube({{x, 0.24, 0.45}, {-x, 0.46, 0.45 + s * 0.015}}, 0.011, 0, p.slate, 6);
  }
  kit.box({0, 0.5, 0.48}, {0.44, 0.05, 0.44}, 0.02, p.blue);
  const auto back = kit.at({0, 0.72, 0.235}, 0, -9);
  kit.box({0, 0, 0}, {0.44, 0.34, 0.03}, 0.012, p.blue);
}

void shelves(Kit& kit) {
  const Palette& p = kit.palette();
  for (const float x : {-0.59f, 0.59f}) kit.box({x, 0.95, 0.225}, {0.02, 1.9, 0.45}, 0, p.white);
  kit.box({0, 0.05, 0.2}, {1.16, 0.1, 0.4}, 0, p.slate);
  kit.box({0, 1.888, 0.225}, {1.16, 0.024, 0.45}, 0, p.white);
  const std::array colours{&p.blue, &p.teal, &p.orange, &p.splashback};
  const std::array supplies{"Gauze", "Swabs",  "Syringes", "Tape",   "Dressings",
                            "Masks", "Aprons", "Wipes",    "Flushes"};
  std::size_t next = kit.random().below(supplies.size());
  for (int level = 0; level < 5; ++level) {
    const float y = 0.125f + level * 0.35f;
    kit.box({0, y - 0.012, 0.225}, {1.16, 0.024, 0.45}, 0, p.white);
    if (level == 0 || level == 4) {
      for (const float x : {-0.37f, 0.f, 0.37f})
        carton(kit, {x, y, 0.24}, supplies[next++ % supplies.size()]);
      continue;
    }
    const Material& colour = *colours[kit.random().below(colours.size())];
    for (const float x : {-0.42f, -0.14f, 0.14f, 0.42f})
      supply_bin(kit, {x, y, 0.25}, colour, supplies[next++ % supplies.size()]);
  }
}

}  // namespace wardsim::interior
