// Windows: the reveal and frame, the daylight, the view, and a blind and a radiator.
#include <algorithm>
#include <cmath>

#include "art/interior/building/building.h"
#include "art/interior/props/parts.h"
#include "art/interior/tone.h"

namespace wardsim::interior {
namespace {

/// About the window's centre.
void glazing(Kit& kit, Vec2 size) {
  constexpr float kDepthM = kWallThicknessM;
  const Palette& p = kit.palette();
  for (const float s : {-1.f, 1.f}) {
    kit.place({s * size.x / 2, 0, -kDepthM / 2}, -s * 90,
              [&](Kit& jamb) { jamb.card({0, 0, 0}, {kDepthM, size.y}, p.paint); });
    kit.box({0, s * (size.y / 2 - 0.03), -0.125}, {size.x, 0.07, 0.04}, 0, p.grey);
    const auto head = kit.at({0, s * size.y / 2, -kDepthM / 2}, 0, s * 90);
    kit.card({0, 0, 0}, {size.x, kDepthM}, p.paint);
  }
  const int panes = std::max(1, static_cast<int>(std::lround(size.x / 0.95f)));
  for (int i = 0; i <= panes; ++i)
    kit.box({(size.x - 0.05) * (static_cast<float>(i) / panes - 0.5), 0, -0.122}, {0.05, size.y, 0.05}, 0,
            p.grey);
  kit.box({0, size.y * 0.2, -0.125}, {size.x, 0.04, 0.036}, 0, p.grey);
  kit.box({0, -size.y / 2, -0.04}, {size.x + 0.1, 0.03, 0.2}, 0.008, p.white);

  Material view = glowing(Pattern::Outdoors);
  view.presence = Presence::Shadowless;
  kit.card({0, 0, -kDepthM + 0.01}, size, view);
  kit.lamp({0, 0, -0.09}, size - 0.1f, p.lighting.sky);
  kit.glint({0, 0, 0}, size, tone_map(p.lighting.sky * 0.25f) * 0.7f);
}

/// Hangs from the origin.
void roller_blind(Kit& kit, float width_m) {
  const Palette& p = kit.palette();
  const auto overhead = kit.group({.overhead = true});
  kit.box({0, 0.05, 0.045}, {width_m + 0.14, 0.09, 0.09}, 0.015, p.white);
  kit.box({0, -0.08, 0.03}, {width_m + 0.06, 0.22, 0.004}, 0, p.blind);
  kit.box({0, -0.195, 0.03}, {width_m + 0.06, 0.022, 0.014}, 0, p.grey);
}

void radiator(Kit& kit, float width_m) {
  const Palette& p = kit.palette();
  const float valve = -width_m / 2 - 0.07f;
  kit.box({0, 0.38, 0.045}, {width_m, 0.42, 0.07}, 0.012, p.white);
  for (int slot = 0; slot < 3; ++slot)
    kit.card({0, 0.54 - slot * 0.035, 0.082}, {width_m - 0.12, 0.014}, p.grey);
  kit.tube({{valve + 0.07, 0.23, 0.045}, {valve, 0.23, 0.045}, {valve, 0, 0.045}}, 0.008, 0.02, p.steel, 6);
  kit.disc({valve, 0.23, 0.045}, kAlongY, 0.02, 0.07, p.white, 8);
}

}  // namespace

void fit_window(Kit& kit, Wall& wall, const Gap& window) {
  const Rect& opening = window.area;
  const Vec2 size = opening.size();
  const float middle = opening.middle().x;
  kit.place({opening.middle(), 0}, 0, [&](Kit& centred) { glazing(centred, size); });
  kit.place({middle, opening.high.y, 0}, 0, [&](Kit& head) { roller_blind(head, size.x); });
  if (size.x < 1.2f) return;
  const float sill = opening.low.y + 0.015f;
  place_extra(kit, {middle + size.x * 0.28, sill, -0.03}, 0, pot_plant);
  place_extra(kit, {middle - size.x * 0.3, sill, -0.02}, 0, greeting_cards);

  const float width_m = std::min(size.x - 0.6f, 1.6f);
  const auto has_room = [&](const Run& run) {
    return run.from_m < middle - width_m / 2 - 0.1f && run.to_m > middle + width_m / 2;
  };
  if (std::ranges::any_of(wall.free_runs(0.1f, 0.62f), has_room))
    kit.place({middle, 0, 0}, 0, [&](Kit& below) { radiator(below, width_m); });
}

}  // namespace wardsim::interior
