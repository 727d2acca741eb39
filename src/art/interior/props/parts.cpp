#include "art/interior/props/parts.h"

#include <array>
#include <cmath>

#include "art/interior/prints/patterns.h"

namespace wardsim::interior {
namespace {

const Material& any_colour(Kit& kit) {
  const Palette& p = kit.palette();
  const std::array colours{&p.teal, &p.blue, &p.orange, &p.green, &p.slate, &p.red, &p.splashback};
  return *colours[kit.random().below(colours.size())];
}

}  // namespace

Material any_picture(Kit& kit) {
  const auto which = static_cast<float>(kit.random().below(kGalleryPictures));
  return {.albedo = Vec3(0.86f),
          .pattern = Pattern::Gallery,
          .window = {{which / kGalleryPictures, 0}, {(which + 1) / kGalleryPictures, 1}}};
}

void caster(Kit& kit, Vec3 floor, float radius_m, float yaw_deg) {
  const Palette& p = kit.palette();
  const auto turned = kit.at(floor, yaw_deg);
  const float r = radius_m;
  const float w = r * 0.3f;
  const int sides = r > 0.04f ? 12 : 8;
  kit.lathe({0, r, 0}, kAlongX, {{r * 0.6, -w}, {r, -w * 0.7}, {r, w * 0.7}, {r * 0.6, w}}, p.slate, sides);
  kit.lathe({0, r, 0}, kAlongX, {{0, -w * 1.4}, {r * 0.68, -w}, {r * 0.68, w}, {0, w * 1.4}}, p.white, 8);
  kit.lathe({0, r * 1.3, r * 0.45}, kAlongY, {{r * 0.6, 0}, {r * 0.55, r * 0.7}, {r * 0.25, r * 1.4}}, p.grey,
            8);
}

void pull_handle(Kit& kit, Vec3 centre, float length_m) {
  const Vec3 half = kAlongX * (length_m / 2);
  const Vec3 out = centre + kAlongZ * 0.03f;
  kit.tube({centre - half, out - half, out + half, centre + half}, 0.006, 0.015, kit.palette().steel, 4);
}

void socket(Kit& kit, Vec3 centre, const Material& plate) {
  kit.box(centre + kAlongZ * 0.005f, {0.146, 0.086, 0.01}, 0, plate);
  Material face = printed(Motif::Socket);
  face.albedo = plate.albedo;
  kit.card(centre + kAlongZ * 0.012f, {0.136, 0.076}, face);
}

void display(Kit& kit, Vec2 size, const Material& face) {
  kit.box({0, 0, -0.016}, {size + 0.024f, 0.028}, 0.008, kit.palette().slate);
  kit.card({0, 0, 0}, size, face);
}

void glove_box(Kit& kit, const std::string& size) {
  kit.box({0, 0, 0.04}, {0.24, 0.12, 0.075}, 0, kit.palette().white);
  kit.card({0, 0, 0.079}, {0.238, 0.12}, printed(Motif::Gloves, size));
  const auto cuff = [](float u, float v) {
    return Vec3(0.03 + (u - 0.5) * (0.085 - 0.04 * v), -0.032 + 0.04 * v + 0.007 * std::sin(u * 9),
                0.08 + 0.028 * std::sin(v * 2.9) * (0.8 + 0.4 * std::sin(u * 14)));
  };
  kit.sheet(9, 4, cuff, kit.palette().nitrile);
}

void foliage(Kit& kit, int leaves, float height_m, float reach_m) {
  for (int leaf = 0; leaf < leaves; ++leaf) {
    const auto turned = kit.at({0, 0, 0}, leaf * glm::degrees(kGoldenAngleRad));
    const float age = static_cast<float>(leaf) / leaves;
    for (const float side : {1.f, -1.f}) {
      const auto blade = [=](float u, float v) {
        const float across = side * (u - 0.5f) * reach_m * 0.26f * std::sin(0.25f + v * 2.85f);
        return Vec3(across, height_m * (1 - 0.6 * age) * std::sin(v * (1.3 + 0.72 * age)),
                    reach_m * (0.22 + 0.78 * age) * v * v + 0.01 + side * 0.002);
      };
      kit.sheet(2, 7, blade, leaf % 2 == 0 ? kit.palette().leaf : kit.palette().young_leaf);
    }
  }
}

void keyboard(Kit& kit) {
  kit.box({0, 0.009, 0}, {0.4, 0.018, 0.14}, 0.006, kit.palette().white);
  kit.loft({0.255, 0, 0}, {{0, 0.058, 0.1, 0.028}, {0.02, 0.05, 0.085, 0.024}, {0.03, 0, 0.03, 0}},
           kit.palette().white);
  const auto lying = kit.at({0, 0.02, 0}, 0, -90);
  kit.card({0, 0, 0}, {0.385, 0.125}, printed(Motif::Keyboard));
}

void telephone(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.02, -0.03}, {0.15, 0.04, 0.1}, 0, p.rubber);
  const auto sloping = kit.at({0, 0.045, 0}, 0, -70);
  kit.box({0, 0, 0}, {0.2, 0.18, 0.025}, 0.008, p.slate);
  kit.box({-0.068, 0, 0.03}, {0.048, 0.2, 0.03}, 0.014, p.rubber);
  kit.card({0.03, 0.05, 0.015}, {0.1, 0.04}, backlit(Motif::Frosted));
  kit.card({0.03, -0.03, 0.015}, {0.1, 0.08}, printed(Motif::Keyboard));
}

void mug(Kit& kit) {
  const Material& glaze = any_colour(kit);
  kit.lathe({0, 0, 0}, kAlongY,
            {{0.032, 0}, {0.04, 0.008}, {0.04, 0.09}, {0.035, 0.09}, {0.034, 0.05}, {0, 0.05}}, glaze);
  kit.tube({{0.037, 0.072, 0}, {0.068, 0.072, 0}, {0.064, 0.022, 0}, {0.037, 0.022, 0}}, 0.005, 0.02, glaze,
           4);
}

void pen_pot(Kit& kit) {
  kit.disc({0, 0, 0}, kAlongY, 0.036, 0.1, kit.palette().slate, 10);
  for (int pen = 0; pen < 5; ++pen) {
    const Vec2 lean = direction_of(pen * 2.4f) * 0.02f;
    kit.tube({to_world(lean, 0.09), to_world(lean * 1.8f, 0.15)}, 0.005, 0, any_colour(kit), 4);
  }
}

void papers(Kit& kit) {
  kit.box({0, 0.004, 0}, {0.235, 0.008, 0.315}, 0, any_colour(kit));
  const auto lying = kit.at({0.01, 0.011, 0}, 7, -90);
  kit.card({0, 0, 0}, {0.21, 0.297}, printed(Motif::Observations));
}

void binders(Kit& kit) {
  for (int i = -2; i <= 2; ++i) {
    kit.box({i * 0.062, 0.15, 0}, {0.056, 0.3, 0.24}, 0, any_colour(kit));
    kit.card({i * 0.062, 0.2, 0.122}, {0.036, 0.12}, kit.palette().white);
  }
}

void books(Kit& kit) {
  for (int i = 0; i < 2; ++i) {
    const auto askew = kit.at({0, 0.011 + i * 0.022, 0}, i * 16.f);
    kit.box({0, 0, 0}, {0.15, 0.022, 0.22}, 0, any_colour(kit));
    kit.box({0.004, 0, 0}, {0.146, 0.014, 0.224}, 0, kit.palette().white);
  }
}

void pump_bottle(Kit& kit) {
  const Palette& p = kit.palette();
  kit.lathe({0, 0, 0}, kAlongY, {{0.034, 0}, {0.034, 0.12}, {0.012, 0.145}, {0.012, 0.16}, {0, 0.16}},
            p.clear, 10);
  kit.lathe({0, 0.03, 0}, kAlongY, {{0.036, 0}, {0.036, 0.07}}, p.blue, 10);
  kit.tube({{0, 0.16, 0}, {0, 0.195, 0}, {0, 0.19, 0.045}}, 0.006, 0.012, p.white, 4);
}

void sharps_bin(Kit& kit) {
  kit.loft({0, 0, 0}, {{0, 0.14, 0.12, 0.03}, {0.17, 0.17, 0.15, 0.03}}, kit.palette().yellow);
  kit.box({0, 0.18, 0}, {0.18, 0.03, 0.16}, 0.012, kit.palette().red);
}

void tray(Kit& kit) {
  kit.loft({0, 0, 0},
           {{0, 0.24, 0.18, 0.03},
            {0.05, 0.27, 0.21, 0.03},
            {0.05, 0.26, 0.2, 0.03},
            {0.006, 0.23, 0.17, 0.03},
            {0.005}},
           kit.palette().blue);
}

void tissues(Kit& kit) {
  kit.box({0, 0.035, 0}, {0.21, 0.07, 0.115}, 0, kit.palette().splashback);
  kit.lathe({0, 0.065, 0}, glm::normalize(Vec3(0.2, 1, 0)), {{0.012, 0}, {0.035, 0.04}, {0, 0.065}},
            kit.palette().linen, 5);
}

void water_jug(Kit& kit) {
  const Palette& p = kit.palette();
  kit.lathe({0, 0, 0}, kAlongY, {{0.048, 0}, {0.056, 0.02}, {0.052, 0.1}, {0.045, 0.16}}, p.clear);
  kit.disc({0, 0.16, 0}, kAlongY, 0.048, 0.018, p.blue);
  kit.tube({{0.04, 0.14, 0}, {0.1, 0.14, 0}, {0.09, 0.05, 0}, {0.05, 0.04, 0}}, 0.007, 0.03, p.clear, 4);
  kit.lathe({-0.12, 0, 0.07}, kAlongY, {{0.026, 0}, {0.035, 0.085}, {0.032, 0.085}, {0.024, 0.01}, {0, 0.01}},
            p.white);
}

void fruit_bowl(Kit& kit) {
  const Palette& p = kit.palette();
  kit.lathe({0, 0, 0}, kAlongY, {{0.05, 0}, {0.095, 0.025}, {0.11, 0.055}, {0.1, 0.052}, {0, 0.02}},
            p.ceramic, 14);
  const std::array fruit{&p.orange, &p.red, &p.young_leaf, &p.orange};
  for (std::size_t i = 0; i < fruit.size(); ++i)
    kit.ball(to_world(direction_of(i * kPi / 2) * 0.048f, 0.065), 0.037, *fruit[i]);
}

void flowers(Kit& kit) {
  const Palette& p = kit.palette();
  kit.lathe({0, 0, 0}, kAlongY, {{0.035, 0}, {0.05, 0.05}, {0.028, 0.13}, {0.036, 0.16}, {0, 0.15}}, p.clear,
            10);
  for (int stem = 0; stem < 9; ++stem) {
    const Vec3 head =
        to_world(direction_of(stem * 2.4f) * 0.032f * std::sqrt(stem + 0.5f), 0.36f - stem * 0.011f);
    kit.tube({{0, 0.14, 0}, head}, 0.003, 0, p.leaf, 3);
    kit.lathe(head, kAlongY, {{0, -0.02}, {0.024, -0.005}, {0.021, 0.028}, {0, 0.02}},
              stem % 3 == 0 ? p.yellow : p.pink, 6);
  }
  kit.place({0, 0.14, 0}, 0, [](Kit& vase) { foliage(vase, 6, 0.18, 0.11); });
}

void greeting_cards(Kit& kit) {
  for (const float x : {-0.07f, 0.07f}) {
    const auto turned = kit.at({x, 0.098, 0}, x * -180);
    for (const float yaw : {0.f, 180.f}) {
      const auto leaning = kit.at({0, 0, 0}, yaw, -14);
      kit.box({0, -0.05, 0}, {0.13, 0.1, 0.002}, 0, kit.palette().white);
      kit.card({0, -0.05, 0.003}, {0.13, 0.1}, any_picture(kit));
    }
  }
}

void pot_plant(Kit& kit) {
  const Palette& p = kit.palette();
  kit.lathe({0, 0, 0}, kAlongY, {{0.045, 0}, {0.05, 0.005}, {0.066, 0.12}, {0.06, 0.12}, {0.058, 0.1}},
            p.ceramic);
  kit.disc({0, 0.09, 0}, kAlongY, 0.059, 0.01, p.soil);
  kit.place({0, 0.1, 0}, 0, [](Kit& pot) { foliage(pot, 16, 0.32, 0.14); });
}

void place_extra(Kit& kit, Vec3 origin, float yaw_deg, void (*thing)(Kit&)) {
  const auto extra = kit.extra();
  kit.place(origin, yaw_deg, thing);
}

}  // namespace wardsim::interior
