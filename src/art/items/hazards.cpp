// What a safety round looks for, and the harmless twins. Small parts are larger than life, so that they show
// from the foot of a bed.
#include <cmath>

#include "art/items/models.h"

namespace wardsim::items {
namespace {

using interior::kAlongX;
using interior::kAlongY;
using interior::Material;
using interior::Motif;
using interior::Palette;
using interior::printed;

constexpr Vec3 kBloodAlbedo(0.42, 0.012, 0.012);

/// Along +X from its plunger at the origin. The needle's hub ends 0.17 m along.
void syringe(Kit& kit, const Material& contents) {
  const Palette& p = kit.palette();
  kit.disc({0, 0, 0}, kAlongX, 0.017, 0.005, p.white, 8);
  kit.tube({{0, 0, 0}, {0.045, 0, 0}}, 0.007, 0, p.white, 4);
  kit.box({0.045, 0, 0}, {0.005, 0.052, 0.03}, 0, p.white);
  kit.tube({{0.045, 0, 0}, {0.085, 0, 0}}, 0.015, 0, p.clear);
  kit.tube({{0.085, 0, 0}, {0.095, 0, 0}}, 0.015, 0, p.rubber);
  kit.lathe({0.095, 0, 0}, kAlongX, {{0.015, 0}, {0.015, 0.05}, {0.005, 0.058}}, contents, 8);
  kit.lathe({0.15, 0, 0}, kAlongX, {{0.0075, 0}, {0.005, 0.02}, {0, 0.02}}, p.green, 6);
}

void bare_needle(Kit& kit) {
  kit.lathe({0.17, 0, 0}, kAlongX, {{0.003, 0}, {0.0027, 0.085}, {0, 0.105}}, kit.palette().slate, 5);
}

/// Sets the frame of a syringe that leans on the dish's rim, point up.
Kit::Scope leaning_in_dish(Kit& kit) {
  kit.loft({-0.04, 0, 0},
           {{0, 0.18, 0.11, 0.05},
            {0.04, 0.22, 0.15, 0.07},
            {0.04, 0.208, 0.138, 0.064},
            {0.005, 0.17, 0.1, 0.045},
            {0.004}},
           kit.palette().blue);
  return kit.at({-0.112, 0.024, 0.015}, 8, 0, 22);
}

constexpr float kBinTopM = 0.27f;

void sharps_tub(Kit& kit) {
  const Palette& p = kit.palette();
  kit.loft(
      {0, 0, 0},
      {{0}, {0, 0.205, 0.18, 0.025}, {0.01, 0.21, 0.184, 0.025}, {kBinTopM - 0.03f, 0.225, 0.184, 0.025}},
      p.yellow);
  kit.box({0, kBinTopM - 0.015, 0}, {0.24, 0.034, 0.2}, 0.013, p.orange);
  kit.box({0, kBinTopM + 0.004, 0}, {0.15, 0.014, 0.11}, 0.006, p.orange);
  kit.box({0, kBinTopM + 0.008, 0}, {0.125, 0.01, 0.085}, 0, p.rubber);
  for (const float yaw : {0.f, 180.f}) {
    const auto face = kit.at({0, 0.125, 0}, yaw);
    kit.card({0, 0, 0.094}, {0.16, 0.16}, printed(Motif::Sharps));
  }
}

/// A flat blob. `wobble` varies its outline, and `inner` leaves a hole of that share of it.
void puddle(Kit& kit, Vec3 centre, Vec2 radii, float wobble, float inner, const Material& liquid) {
  const auto surface = [=](float u, float v) {
    const float angle = 2 * kPi * u;
    const float reach = 1 + 0.15f * std::sin(3 * angle + wobble) + 0.08f * std::sin(5 * angle + 2 * wobble);
    return centre + to_world(direction_of(angle) * radii * reach * (1 - v * (1 - inner)), 0);
  };
  kit.sheet(radii.x > 0.1f ? 49 : 13, inner > 0 ? 2 : 3, surface, liquid);
}

}  // namespace

void open_needle(Kit& kit) {
  const Material blood{.albedo = kBloodAlbedo, .gloss = 0.5f, .lift = 0.2f};
  const auto leaning = leaning_in_dish(kit);
  syringe(kit, blood);
  bare_needle(kit);
  kit.ball({0.262, -0.005, 0}, 0.006, blood);
}

void capped_needle(Kit& kit) {
  const auto leaning = leaning_in_dish(kit);
  syringe(kit, kit.palette().clear);
  kit.lathe({0.16, 0, 0}, kAlongX,
            {{0, 0}, {0.014, 0}, {0.014, 0.015}, {0.011, 0.02}, {0.01, 0.11}, {0, 0.113}},
            kit.palette().orange, 8);
}

void unfilled_sharps_bin(Kit& kit) { sharps_tub(kit); }

void full_sharps_bin(Kit& kit) {
  sharps_tub(kit);
  const Material blood{.albedo = kBloodAlbedo, .gloss = 0.5f};
  for (int i = 0; i < 7; ++i) {
    const Vec3 mouth = to_world(direction_of(i * 2.4f) * Vec2(0.04, 0.022), kBinTopM);
    const auto jammed = kit.at(mouth, i * glm::degrees(kGoldenAngleRad), 0, 90 - 5.f * i);
    const bool point_up = i % 3 == 1;
    const auto along = point_up ? kit.at({-0.125, 0, 0}) : kit.at({0.14 - 0.006 * i, 0, 0}, 180);
    syringe(kit, i % 2 == 0 ? kit.palette().clear : blood);
    if (point_up) bare_needle(kit);
  }
}

void spill(Kit& kit) {
  const Palette& p = kit.palette();
  const Material tea{.albedo = {0.42, 0.23, 0.07}, .gloss = 0.75f};
  const Material rim{.albedo = tea.albedo * 0.5f, .gloss = 0.5f};
  const Material gleam{.albedo = {0.9, 0.8, 0.62}, .lift = 0.3f};
  const auto pool = [&](Vec3 centre, Vec2 radii, float wobble) {
    puddle(kit, centre, radii, wobble, 0, tea);
    puddle(kit, centre, radii + 0.012f, wobble, radii.x / (radii.x + 0.012f) - 0.02f, rim);
  };
  pool({0.02, 0.006, 0.02}, {0.33, 0.25}, 1);
  pool({0.36, 0.006, 0.29}, {0.06, 0.045}, 2);
  pool({-0.27, 0.006, 0.31}, {0.04, 0.035}, 3);
  pool({0.2, 0.006, -0.33}, {0.045, 0.03}, 4);
  puddle(kit, {0.1, 0.009, -0.05}, {0.11, 0.018}, 0, 0, gleam);
  puddle(kit, {-0.05, 0.009, 0.09}, {0.06, 0.012}, 2, 0, gleam);
  // The cup that it came from.
  const auto fallen = kit.at({-0.4, 0.036, -0.24}, -40, 0, 6);
  kit.lathe({0, 0, 0}, kAlongX, {{0, 0}, {0.03, 0}, {0.043, 0.11}, {0.04, 0.11}, {0.027, 0.006}, {0, 0.006}},
            p.white);
  kit.lathe({0.035, 0, 0}, kAlongX, {{0.0355, 0}, {0.0405, 0.042}}, p.teal);
}

void wet_floor_sign(Kit& kit) {
  const Palette& p = kit.palette();
  for (const float yaw : {0.f, 180.f}) {
    const auto leaf = kit.at({0, 0.545, 0.008}, yaw, -15);
    kit.box({0, -0.25, 0}, {0.29, 0.5, 0.016}, 0.007, p.yellow);
    for (const float x : {-0.115f, 0.115f}) kit.box({x, -0.525, 0}, {0.06, 0.07, 0.016}, 0, p.yellow);
    kit.card({0, -0.245, 0.01}, {0.25, 0.42}, printed(Motif::WetFloor));
  }
  kit.tube({{-0.12, 0.53, 0}, {-0.09, 0.605, 0}, {0.09, 0.605, 0}, {0.12, 0.53, 0}}, 0.015, 0.04, p.yellow);
}

}  // namespace wardsim::items
