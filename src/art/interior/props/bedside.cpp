// What stands and hangs round a bed.
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "art/interior/prints/patterns.h"
#include "art/interior/props/parts.h"
#include "art/interior/props/props.h"
#include "art/interior/shapes/noise.h"
#include "model/ward/ward.h"

namespace wardsim::interior {
namespace {

/// Sockets and gas outlets, with a flowmeter and a suction jar.
void bedhead_services(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 1.42, 0.075}, {2.4, 0.22, 0.08}, 0.015, p.white);
  kit.card({0, 1.498, 0.117}, {2.36, 0.022}, p.bold);
  kit.box({0, 1.22, 0.055}, {2.3, 0.028, 0.03}, 0, p.steel);
  for (const float x : {-1.05f, -0.87f, 0.87f, 1.05f})
    socket(kit, {x, 1.41, 0.115}, std::abs(x) > 1 ? p.red : p.grey);
  const std::array gases{&p.green, &p.rubber, &p.yellow};
  for (int i = 0; i < 6; ++i) {
    const Vec3 outlet((i < 3 ? -0.68 : 0.08) + i * 0.115, 1.41, 0.115);
    kit.disc(outlet, kAlongZ, 0.036, 0.008, *gases[i % 3]);
    kit.disc(outlet, kAlongZ, 0.019, 0.022, p.chrome, 8);
  }
  kit.disc({0.425, 1.38, 0.155}, kAlongY, 0.016, 0.17, p.clear, 8);
  kit.disc({0.425, 1.4, 0.14}, kAlongZ, 0.016, 0.05, p.green, 8);
  kit.lathe({-0.72, 1, 0.13}, kAlongY, {{0, 0}, {0.045, 0}, {0.048, 0.01}, {0.058, 0.19}}, p.clear);
  kit.disc({-0.72, 1.19, 0.13}, kAlongY, 0.062, 0.025, p.blue);
  kit.tube({{-0.72, 1.21, 0.15}, {-0.68, 1.33, 0.2}, {-0.5, 1.26, 0.2}, {-0.45, 1.41, 0.14}}, 0.005, 0.1,
           p.yellow, 4);
}

/// Washes the wall upwards and downwards.
void bed_light(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 2, 0.1}, {1.3, 0.06, 0.13}, 0.018, p.white);
  kit.box({0, 1.968, 0.11}, {1.2, 0.006, 0.07}, 0, p.lamp);
  for (const float down : {-1.f, 1.f}) {
    const auto facing = kit.at({0, 2 - down * 0.04, 0.12}, 0, down * 90);
    kit.lamp({0, 0, 0}, {1.2, 0.07}, p.lighting.bed_light * (down > 0 ? 0.8f : 1.5f));
  }
}

void vitals_screen(Kit& kit) {
  constexpr Vec2 kSize(0.345, 0.22);
  constexpr float kTracesWidth = kSize.x * kVitalsTraceShare;
  // Two monitors in one room are at different beats, with different readings.
  const Vec2 start(static_cast<float>(kit.random().below(kVitalsReadings)) / kVitalsReadings, 0);
  const Vec2 traces_size(kVitalsTraceShare / (1 - kVitalsTraceShare) / kVitalsReadings, 0.5);
  kit.card({(kTracesWidth - kSize.x) / 2, 0, 0}, {kTracesWidth, kSize.y},
           glowing(Pattern::Vitals, {start + Vec2(0, 0.005), start + traces_size - Vec2(0, 0.005)}));
  kit.card({kTracesWidth / 2, 0, 0}, {kSize.x - kTracesWidth, kSize.y},
           glowing(Pattern::Vitals, {start + Vec2(0, 0.505), start + Vec2(1.f / kVitalsReadings, 0.995)}));
}

void drip(Kit& kit) {
  const Palette& p = kit.palette();
  kit.loft({0.12, 1.72, 0},
           {{0, 0.03, 0.01, 0.004},
            {0.02, 0.1, 0.035, 0.016},
            {0.08, 0.115, 0.055, 0.026},
            {0.19, 0.115, 0.025, 0.012},
            {0.25, 0.11, 0.004, 0.002}},
           p.clear);
  kit.card({0.12, 1.81, 0.03}, {0.07, 0.035}, printed(Motif::Label, "Saline"));
  kit.disc({0.12, 1.62, 0}, kAlongY, 0.009, 0.07, p.white, 6);
  kit.tube({{0.12, 1.72, 0},
            {0.12, 1.45, 0.01},
            {0.08, 1.3, 0.06},
            {0.1, 0.72, 0.08},
            {0.2, 0.7, 0.05},
            {0.11, 1.15, 0.02}},
           0.003, 0.15, p.white, 4);
  kit.box({0, 1.2, 0.06}, {0.2, 0.24, 0.14}, 0.02, p.white);
  kit.box({0, 1.2, 0.129}, {0.17, 0.2, 0.006}, 0, p.teal);
  kit.card({0, 1.245, 0.134}, {0.14, 0.075}, backlit(Motif::Pump));
  kit.card({0, 1.155, 0.134}, {0.14, 0.05}, printed(Motif::Buttons));
}

}  // namespace

void headwall(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 1.4, 0.02}, {2.46, 2.6, 0.04}, 0, p.oak);
  const Material joint{.albedo = p.oak.albedo * 0.55f, .presence = Presence::Shadowless};
  for (const float x : {-0.615f, 0.f, 0.615f}) kit.card({x, 1.4, 0.0415}, {0.008, 2.6}, joint);
  bedhead_services(kit);
  bed_light(kit);
}

void monitor(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 1.74, 0.012}, {0.07, 0.3, 0.024}, 0.005, p.steel);
  kit.tube({{0, 1.66, 0.02}, {0, 1.66, 0.18}, {0, 1.76, 0.2}}, 0.018, 0.05, p.grey);
  const auto tilted = kit.at({0, 1.81, 0.25}, 0, 6);
  kit.box({0, 0, 0}, {0.41, 0.32, 0.09}, 0.022, p.white);
  kit.box({0, 0.018, 0.044}, {0.37, 0.245, 0.006}, 0, p.rubber);
  kit.place({0, 0.018, 0.049}, 0, vitals_screen);
  kit.box({0, 0.16, 0.02}, {0.12, 0.012, 0.03}, 0, p.teal);
  kit.disc({0.15, -0.128, 0.044}, kAlongZ, 0.016, 0.014, p.slate, 8);
  for (int i = 0; i < 5; ++i)
    kit.card({-0.15 + i * 0.045, -0.128, 0.047}, {0.03, 0.014}, i == 0 ? p.yellow : p.grey);
  for (const float d : {0.f, 0.03f})
    kit.tube({{-0.2, -0.05 - d, 0},
              {-0.26, -0.07 - d, 0},
              {-0.22, -0.62 - 3 * d, -0.01},
              {-0.08, -0.62 - 3 * d, -0.06},
              {-0.05, -0.5, -0.14}},
             0.004, 0.12, d > 0 ? p.blue : p.slate, 4);
}

void iv_pole(Kit& kit) {
  const Palette& p = kit.palette();
  for (int leg = 0; leg < 5; ++leg) {
    const auto turned = kit.at({0, 0, 0}, leg * 72.f);
    kit.tube({{0, 0.15, 0}, {0, 0.11, 0.2}, {0, 0.07, 0.21}}, 0.015, 0.03, p.grey, 6);
    caster(kit, {0, 0, 0.195}, 0.03, 0);
  }
  kit.disc({0, 0.11, 0}, kAlongY, 0.04, 0.09, p.slate);
  kit.tube({{0, 0.15, 0}, {0, 2.02, 0}}, 0.012, 0, p.chrome);
  kit.disc({0, 1.42, 0}, kAlongY, 0.021, 0.05, p.slate, 8);
  for (const float s : {-1.f, 1.f})
    kit.tube({{0, 2, 0}, {s * 0.08, 2.03, 0}, {s * 0.12, 1.96, 0}, {s * 0.16, 2.02, 0}}, 0.005, 0.03,
             p.chrome, 4);
  drip(kit);
}

void cabinet(Kit& kit) {
  const Palette& p = kit.palette();
  kit.box({0, 0.045, 0.215}, {0.43, 0.09, 0.38}, 0, p.slate);
  kit.box({0, 0.455, 0.225}, {0.48, 0.75, 0.44}, 0.008, p.white);
  kit.box({0, 0.842, 0.24}, {0.51, 0.025, 0.48}, 0.01, p.grey);
  for (const Vec2 drawer : {Vec2(0.74, 0.15), Vec2(0.579, 0.15), Vec2(0.295, 0.39)}) {
    kit.box({0, drawer.x, 0.452}, {0.455, drawer.y - 0.008, 0.012}, 0, p.oak);
    pull_handle(kit, {0, drawer.x + drawer.y / 2 - 0.055, 0.456}, 0.14);
  }
  kit.place({0.12, 0.855, 0.36}, 10, tissues);
  place_extra(kit, {-0.14, 0.855, 0.36}, 200, mug);
  place_extra(kit, {-0.12, 0.855, 0.16}, 0, flowers);
  place_extra(kit, {0.11, 0.855, 0.14}, -8, greeting_cards);
}

void overbed_table(Kit& kit) {
  const Palette& p = kit.palette();
  for (const float x : {-0.34f, 0.34f}) {
    kit.box({x, 0.085, 0}, {0.05, 0.03, 0.42}, 0.01, p.white);
    for (const float z : {-0.18f, 0.18f}) caster(kit, {x, 0, z}, 0.028, 60);
  }
  kit.box({0, 0.085, 0}, {0.68, 0.028, 0.06}, 0, p.white);
  kit.box({0.34, 0.36, 0}, {0.05, 0.54, 0.09}, 0.012, p.white);
  kit.box({0.34, 0.76, 0}, {0.036, 0.36, 0.07}, 0, p.steel);
  kit.box({0, 0.945, 0}, {0.84, 0.026, 0.4}, 0.012, p.grey);
  kit.box({0, 0.958, 0}, {0.81, 0.006, 0.37}, 0, p.oak);
  kit.place({0.32, 0.961, -0.08}, 40, water_jug);
  // The middle is left bare for what is put down during a session.
  place_extra(kit, {-0.31, 0.961, 0.02}, 8, books);
}

void curtain(Kit& kit) {
  constexpr float kTrackM = 2.42f;
  constexpr float kTrackLengthM = 2.6f;
  constexpr int kFolds = 6;
  const Palette& p = kit.palette();
  for (const float side : {1.f, -1.f}) {
    const auto pleats = [=](float across, float v) {
      const float u = side > 0 ? across : 1 - across;
      const float loose = 1 - v;
      const float phase = u * kFolds * 2 * kPi + 2.5f * loose * (1 - u * u) * noise(u * 5, v * 1.2f);
      const float depth = (0.03f + 0.022f * loose) * (1 + 0.7f * noise(u * 7, v * 0.7f, 2));
      return Vec3(-depth * std::sin(phase) - side * 0.004, glm::mix(0.3f, kTrackM - 0.04f, v),
                  0.03 + u * (0.5 + 0.025 * loose) + 0.008 * std::sin(2 * phase));
    };
    kit.sheet(kFolds * 6 + 1, 6, pleats, p.curtain);
  }
  const auto overhead = kit.group({.overhead = true});
  kit.box({0, kTrackM, kTrackLengthM / 2}, {0.022, 0.036, kTrackLengthM}, 0, p.fitting);
  for (int i = 0; i <= kFolds; ++i)
    kit.box({0, kTrackM - 0.03, 0.03 + i * 0.075}, {0.012, 0.04, 0.008}, 0, p.grey);
  for (const float z : {0.9f, kTrackLengthM - 0.05f}) {
    kit.tube({{0, kTrackM, z}, {0, kCeilingHeightM, z}}, 0.007, 0, p.fitting, 4);
    kit.disc({0, kCeilingHeightM, z}, -kAlongY, 0.025, 0.01, p.fitting, 8);
  }
}

}  // namespace wardsim::interior
