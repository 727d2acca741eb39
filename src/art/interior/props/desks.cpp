// Where staff write and type: the bedside computer, the nurses' station and worktops.
#include <array>

#include "art/interior/props/parts.h"
#include "art/interior/props/props.h"
#include "model/ward/ward.h"

namespace wardsim::interior {
namespace {

constexpr float kDeskTopM = 1.005f;

void record_screen(Kit& kit) { display(kit, {0.46, 0.27}, backlit(Motif::Record)); }

void printer(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.11, 0}, {0.4, 0.22, 0.34}, 0.02, p.white);
  kit.box({0, 0.222, 0.02}, {0.28, 0.008, 0.22}, 0, p.slate);
  kit.card({0, 0.06, 0.172}, {0.32, 0.014}, p.slate);
  kit.card({0.11, 0.16, 0.172}, {0.11, 0.04}, printed(Motif::Buttons));
}

/// The staff's side of a counter, seen from where they stand: the keyboard is at the origin.
void workplace(Kit& kit) {
  const Palette& p = kit.palette();
  keyboard(kit);
  kit.box({0, 0.006, -0.32}, {0.22, 0.012, 0.14}, 0, p.slate);
  kit.box({0, 0.12, -0.345}, {0.05, 0.24, 0.02}, 0, p.slate);
  kit.place({0, 0.295, -0.3}, 0, record_screen);
  const float side = kit.random().chance(0.5) ? 1 : -1;
  kit.place({side * 0.52, 0, -0.2}, side * -15, telephone);
  kit.place({side * -0.5, 0, -0.04}, kit.random().between(-20, 20), papers);
  kit.place({side * -0.36, 0, -0.3}, 0, pen_pot);
  kit.place({side * 0.42, 0, 0.02}, 40, mug);
  kit.place({side * -0.92, 0, -0.24}, 0, binders);
  kit.place({side * 0.92, 0, -0.16}, 0, kit.random().chance(0.4) ? printer : tray);
}

/// A beam of oak with a strip of light, hung over the counter.
void pendant(Kit& kit) {
  constexpr float kUndersideM = 2.3f;
  const Palette& p = kit.palette();
  const auto overhead = kit.group({.overhead = true});
  kit.box({0, kUndersideM + 0.035, 0.2}, {1.9, 0.07, 0.12}, 0, p.oak);
  for (const float x : {-0.75f, 0.75f})
    kit.tube({{x, kUndersideM + 0.07, 0.2}, {x, kCeilingHeightM, 0.2}}, 0.005, 0, p.fitting, 4);
  const auto downwards = kit.at({0, kUndersideM, 0.2}, 0, 90);
  kit.card({0, 0, 0.003}, {1.84, 0.08}, p.lamp);
  kit.lamp({0, 0, 0.01}, {1.84, 0.08}, p.lighting.bed_light * 1.2f);
}

/// A row of cupboard doors, 0.45 m each, with handles at `handle_y`.
void cupboard_doors(Kit& kit, float low, float high, float z, float handle_y, const Material& face) {
  kit.card({0, (low + high) / 2, z - 0.007}, {1.7, high - low}, kit.palette().frame);
  for (int i = 0; i < 4; ++i) {
    const float x = (i - 1.5f) * 0.45f;
    kit.box({x, (low + high) / 2, z}, {0.436, high - low, 0.018}, 0, face);
    pull_handle(kit, {x, handle_y, z + 0.008}, 0.16);
  }
}

}  // namespace

void computer(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.55, 0.05}, {0.4, 0.9, 0.1}, 0.015, p.white);
  kit.box({0, 0.62, 0.17}, {0.26, 0.36, 0.14}, 0.012, p.grey);
  kit.card({0.07, 0.74, 0.242}, {0.03, 0.012}, p.lamp);
  kit.box({0, kDeskTopM - 0.014, 0.21}, {0.6, 0.028, 0.42}, 0.012, p.white);
  kit.box({0, 0.93, 0.16}, {0.08, 0.1, 0.3}, 0.012, p.grey);
  kit.box({0, 1.28, 0.02}, {0.09, 0.56, 0.04}, 0.008, p.steel);
  kit.box({0, 1.42, 0.065}, {0.1, 0.1, 0.06}, 0, p.slate);
  kit.place({0, 1.42, 0.12}, 0, record_screen);
  kit.place({0, kDeskTopM, 0.3}, 0, keyboard);
}

void counter(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.06, 0.645}, {2.4, 0.12, 0.13}, 0, p.slate);
  kit.box({0, 0.59, 0.66}, {2.4, 0.94, 0.16}, 0, p.white);
  kit.box({0, 0.46, 0.755}, {2.4, 0.68, 0.03}, 0, p.oak);
  kit.box({0, 0.86, 0.75}, {2.4, 0.12, 0.02}, 0, p.teal);
  kit.box({0, 1.08, 0.665}, {2.4, 0.04, 0.27}, 0, p.white);
  kit.box({0, kDeskTopM - 0.015, 0.29}, {2.4, 0.03, 0.58}, 0, p.oak);
  for (const float s : {-1.f, 1.f}) {
    kit.box({s * 0.97, 0.4875, 0.31}, {0.46, 0.975, 0.54}, 0, p.white);
    const auto staff_side = kit.at({s * 0.97, 0, 0.04}, 180);
    for (const float y : {0.25f, 0.54f, 0.83f}) {
      kit.box({0, y, 0.006}, {0.43, 0.274, 0.012}, 0, p.grey);
      pull_handle(kit, {0, y + 0.07, 0.01}, 0.14);
    }
  }
  kit.place({0, kDeskTopM, 0.12}, 180, workplace);
  const std::array greetings{pump_bottle, pot_plant, flowers, pump_bottle};
  const float x = kit.random().between(-1, -0.55);
  kit.place({x, 1.1, 0.68}, 0, greetings[kit.random().below(greetings.size())]);
  pendant(kit);
}

void worktop(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.05, 0.25}, {1.78, 0.1, 0.5}, 0, p.slate);
  kit.box({0, 0.49, 0.27}, {1.8, 0.78, 0.54}, 0, p.white);
  cupboard_doors(kit, 0.11, 0.87, 0.549, 0.8, p.oak);
  kit.box({0, 0.9, 0.3}, {1.8, 0.04, 0.6}, 0.008, p.white);
  kit.box({0, 1.22, 0.005}, {1.8, 0.6, 0.01}, 0, p.splashback);
  for (const float x : {-0.55f, 0.3f}) socket(kit, {x, 1.3, 0.01}, p.white);
  const std::array things{binders, tray, books, tissues, pump_bottle, papers, water_jug, mug};
  std::size_t next = kit.random().below(things.size());
  for (const float x : {-0.66f, -0.24f, 0.2f, 0.64f}) {
    kit.place({x, 0.92, 0.25}, kit.random().between(-10, 10), things[next % things.size()]);
    next += 3;
  }
  const auto overhead = kit.group({.overhead = true});
  kit.box({0, 1.87, 0.15}, {1.8, 0.7, 0.3}, 0, p.white);
  cupboard_doors(kit, 1.525, 2.215, 0.309, 1.59, p.white);
  const auto downwards = kit.at({0, 1.515, 0.2}, 0, 90);
  kit.lamp({0, 0, 0}, {1.6, 0.03}, p.lighting.bed_light);
}

}  // namespace wardsim::interior
