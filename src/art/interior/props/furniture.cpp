// Furniture for visitors, and for staff on a break.
#include <string>

#include "art/interior/props/parts.h"
#include "art/interior/props/props.h"

namespace wardsim::interior {

void chair(Kit& kit) {
  const Palette& p = kit.palette();
  for (const float x : {-0.3f, 0.3f}) {
    kit.tube({{x, 0, 0.3}, {x, 0.65, 0.27}, {x, 0.64, -0.22}, {x, 0, -0.36}}, 0.02, 0.08, p.oak);
    kit.box({x, 0.67, 0.03}, {0.06, 0.024, 0.46}, 0.011, p.oak);
    kit.box({x, 0.33, -0.005}, {0.024, 0.05, 0.58}, 0, p.oak);
  }
  kit.box({0, 0.33, 0.02}, {0.58, 0.045, 0.5}, 0, p.oak);
  kit.box({0, 0.41, 0.04}, {0.55, 0.13, 0.56}, 0.05, p.seat);
  const auto back = kit.at({0, 0.43, -0.22}, 0, -13);
  kit.box({0, 0.22, 0}, {0.55, 0.44, 0.11}, 0.05, p.seat);
  kit.box({0, 0.51, 0.012}, {0.53, 0.18, 0.13}, 0.06, p.seat);
}

void table(Kit& kit) {
  const Palette& p = kit.palette();
  kit.lathe({0, 0, 0}, kAlongY, {{0.28, 0}, {0.28, 0.012}, {0.04, 0.035}, {0.035, 0.06}, {0.035, 0.72}},
            p.steel, 20);
  kit.loft({0, 0.72, 0},
           {{0}, {0, 0.97, 0.97, 0.11}, {0.012, 1, 1, 0.12}, {0.024, 1, 1, 0.12}, {0.026, 0.88, 0.88, 0.02}},
           p.white);
  kit.box({0, 0.747, 0}, {0.9, 0.006, 0.9}, 0, p.oak);
  kit.place({0.05, 0.75, -0.05}, 0, fruit_bowl);
  kit.place({-0.28, 0.75, 0.2}, 30, mug);
  place_extra(kit, {0.26, 0.75, 0.24}, 25, books);
  place_extra(kit, {-0.2, 0.75, -0.3}, 160, mug);
}

void sofa(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.23, 0.4}, {1.56, 0.14, 0.74}, 0.025, p.seat);
  for (const float s : {-1.f, 1.f}) {
    for (const float z : {0.08f, 0.72f})
      kit.lathe({s * 0.8, 0, z}, kAlongY, {{0.016, 0}, {0.026, 0.17}}, p.oak, 8);
    kit.box({s * 0.83, 0.39, 0.4}, {0.14, 0.46, 0.8}, 0.05, p.seat);
    kit.box({s * 0.38, 0.37, 0.48}, {0.75, 0.15, 0.62}, 0.055, p.seat);
    const auto back = kit.at({s * 0.38, 0.6, 0.15}, 0, -10);
    kit.box({0, 0, 0}, {0.75, 0.5, 0.19}, 0.07, p.seat);
    const auto cushion = kit.at({s * 0.16, 0.01, 0.17}, s * -18, -12, s * 6);
    kit.box({0, 0, 0}, {0.36, 0.34, 0.12}, 0.058, s > 0 ? p.accent_wall : p.bold);
  }
}

void lockers(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.05, 0.2}, {1.18, 0.1, 0.4}, 0, p.slate);
  kit.box({0, 0.975, 0.215}, {1.2, 1.75, 0.43}, 0, p.grey);
  for (int door = 0; door < 8; ++door) {
    const int row = door / 4;
    const auto face = kit.at({(door % 4 - 1.5) * 0.295, 1.405 - row * 0.86, 0.43});
    kit.box({0, 0, 0.006}, {0.28, 0.845, 0.012}, 0, (door + row) % 2 == 0 ? p.bold : p.white);
    kit.card({0, 0.33, 0.014}, {0.1, 0.045}, printed(Motif::Label, std::to_string(door + 1)));
    kit.box({0.1, 0, 0.014}, {0.022, 0.1, 0.012}, 0, p.steel);
    for (const float y : {-0.3f, -0.33f, -0.36f}) kit.card({0, y, 0.014}, {0.15, 0.01}, p.slate);
  }
}

void drinks_machine(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.04, 0.34}, {0.78, 0.08, 0.62}, 0, p.rubber);
  kit.box({0, 0.965, 0.345}, {0.84, 1.77, 0.69}, 0.025, p.teal);
  const auto front = kit.at({0, 0, 0.69});
  kit.box({0, 1.18, 0}, {0.76, 1.24, 0.012}, 0, p.rubber);
  kit.card({-0.09, 1.18, 0.008}, {0.54, 1.18}, backlit(Motif::Drinks));
  kit.card({0.28, 1.4, 0.008}, {0.13, 0.07}, backlit(Motif::Frosted));
  for (const float y : {1.28f, 1.22f, 1.16f})
    kit.card({0.28, y, 0.008}, {0.13, 0.045}, printed(Motif::Buttons));
  kit.box({-0.09, 0.34, 0}, {0.54, 0.18, 0.016}, 0.006, p.slate);
}

void floor_plant(Kit& kit) {
  const Palette& p = kit.palette();
  kit.lathe({0, 0, 0}, kAlongY,
            {{0.13, 0}, {0.14, 0.01}, {0.2, 0.49}, {0.19, 0.5}, {0.18, 0.49}, {0.178, 0.45}}, p.ceramic, 20);
  kit.disc({0, 0.44, 0}, kAlongY, 0.18, 0.02, p.soil);
  kit.place({0, 0.45, 0}, 0, [](Kit& pot) { foliage(pot, 34, 1, 0.38); });
}

}  // namespace wardsim::interior
