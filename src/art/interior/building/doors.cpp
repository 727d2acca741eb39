// Doorways. A leaf has no collision shape, so it is always slid aside: along the corridor's wall, or into it.
#include <algorithm>

#include "art/interior/building/building.h"

namespace wardsim::interior {
namespace {

constexpr float kArchitraveM = 0.07f;

/// Lines the opening to `depth_m` into the wall, and wraps its face.
void door_frame(Kit& kit, const Rect& opening, float depth_m) {
  const Material& frame = kit.palette().frame;
  const float z = 0.01f - depth_m / 2;
  const float height = opening.high.y - 0.01f;
  for (const float x : {opening.low.x - 0.025f, opening.high.x + 0.025f})
    kit.box({x, height / 2, z}, {kArchitraveM, height, depth_m + 0.02}, 0, frame);
  const auto overhead = kit.group({.overhead = true});
  kit.box({opening.middle().x, height + kArchitraveM / 2, z},
          {opening.size().x + 0.12, kArchitraveM, depth_m + 0.02}, 0, frame);
}

/// With the lamp that shows a patient's call.
void oak_over_door(Kit& kit, const Rect& opening, float ceiling_m) {
  const auto overhead = kit.group({.overhead = true});
  const Rect over{{opening.low.x - 0.06f, opening.high.y + 0.06f}, {opening.high.x + 0.06f, ceiling_m}};
  kit.box({over.middle(), 0.006}, {over.size(), 0.012}, 0, kit.palette().oak);
  kit.box({over.middle(), 0.025}, {0.14, 0.06, 0.04}, 0.015, kit.palette().white);
}

/// With its foot's middle at the origin. `latch` is -1 or 1: the side that has the window and the handle.
void door_leaf(Kit& kit, Vec2 size, float latch) {
  const Palette& p = kit.palette();
  const float edge = latch * size.x / 2;
  kit.box({0, size.y / 2 + 0.005, 0}, {size.x, size.y - 0.01, 0.044}, 0, p.oak);
  kit.box({0, 0.14, 0.02}, {size.x - 0.03, 0.24, 0.01}, 0, p.steel);
  kit.box({edge - latch * 0.3, 1.52, 0.02}, {0.22, 0.76, 0.012}, 0, p.slate);
  kit.card({edge - latch * 0.3, 1.52, 0.028}, {0.17, 0.71}, backlit(Motif::Frosted));
  const float x = edge - latch * 0.09f;
  kit.tube({{x, 0.9, 0.02}, {x, 0.9, 0.065}, {x, 1.3, 0.065}, {x, 1.3, 0.02}}, 0.011, 0.03, p.steel, 6);
}

/// How far the things that hang beside a door reach from it, on side -1 or 1.
float reach_beside(const Wall& wall, const Rect& opening, float side) {
  const float jamb = side < 0 ? opening.low.x : opening.high.x;
  float reach_m = 0;
  for (const Rect& thing : wall.taken) {
    const float far_m = side * ((side < 0 ? thing.low.x : thing.high.x) - jamb);
    if (thing.low.y > 1 && thing.low.y < 1.3f && far_m < 1.2f) reach_m = std::max(reach_m, far_m);
  }
  return reach_m;
}

/// The length of the run that touches a jamb on side -1 or 1.
float length_beside(const std::vector<Run>& runs, const Rect& opening, float side) {
  const auto touches = [&](const Run& run) {
    return std::abs(side < 0 ? run.to_m - opening.low.x : run.from_m - opening.high.x) < 0.01f;
  };
  const auto run = std::ranges::find_if(runs, touches);
  return run == runs.end() ? 0 : run->length_m();
}

Rect beside(const Rect& opening, float side, float width_m, float low_m, float high_m) {
  const float from = side < 0 ? opening.low.x - width_m : opening.high.x;
  return {{from, low_m}, {from + width_m, high_m}};
}

void park_leaf(Kit& kit, Wall& wall, const Rect& opening, float side) {
  const Palette& p = kit.palette();
  const Vec2 size = opening.size();
  // Where it would take the handrail's place, only some doors have it outside.
  const float spare_m = length_beside(wall.free_runs(0, size.y), opening, side) - size.x;
  if (spare_m < 0.2f || (spare_m < 1.4f && kit.random().chance(0.6))) {
    const float jamb = side < 0 ? opening.low.x : opening.high.x;
    kit.box({jamb - side * 0.01, size.y / 2 - 0.01, -0.05}, {0.08, size.y - 0.04, 0.044}, 0, p.oak);
    kit.box({jamb - side * 0.05, 1.05, -0.05}, {0.006, 0.2, 0.026}, 0, p.steel);
    return;
  }
  const Rect leaf = beside(opening, side, size.x + 0.12f, 0, size.y + 0.1f);
  wall.taken.push_back(leaf);
  kit.place({leaf.middle().x, 0, 0.045}, 0,
            [&](Kit& parked) { door_leaf(parked, size + Vec2(0.1, 0), -side); });
  const auto overhead = kit.group({.overhead = true});
  kit.box({opening.middle().x + side * leaf.size().x / 2, size.y + 0.04, 0.04},
          {size.x + leaf.size().x + 0.06, 0.09, 0.08}, 0, p.frame);
}

/// The room's name on the wall, and again on a blade that can be read from down the corridor.
void name_room(Kit& kit, const std::string& label, const Rect& panel) {
  const Palette& p = kit.palette();
  const float x = panel.middle().x;
  if (panel.size().x > 0.5f) {
    kit.box({x, 1.8, 0.006}, {0.44, 0.2, 0.012}, 0, p.white);
    kit.card({x, 1.8, 0.014}, {0.42, 0.184}, printed(Motif::DoorPlate, label));
  }
  const auto overhead = kit.group({.overhead = true});
  kit.box({x, 2.32, 0.2}, {0.016, 0.19, 0.4}, 0, p.bold);
  Material face = printed(Motif::DoorPlate, label);
  face.lift = 0.35f;
  for (const float yaw : {-90.f, 90.f}) {
    const auto blade = kit.at({x, 2.32, 0.21}, yaw);
    kit.card({0, 0, 0.011}, {0.36, 0.16}, face);
  }
}

}  // namespace

std::vector<Inlay> fit_door(Kit& kit, const Brief& brief, Wall& wall, const Gap& door) {
  const Palette& p = kit.palette();
  const Rect& opening = door.area;
  door_frame(kit, opening, kHalfWallM);
  const float level_beyond = brief.is_open() ? p.lighting.room_level : p.lighting.work_level;
  kit.card({opening.middle(), -kHalfWallM - 0.002f}, opening.size() + 0.1f,
           {.albedo = Vec3(0.7f * level_beyond), .presence = Presence::StandIn});
  oak_over_door(kit, opening, brief.ceiling_edge_m());
  if (!brief.is_open()) return {};

  kit.box({opening.middle().x, 0, -kHalfWallM + 0.015}, {opening.size().x, 0.004, 0.05}, 0, p.grey);

  // A coloured panel beside each door breaks a long white wall into bays.
  const float side = reach_beside(wall, opening, -1) > reach_beside(wall, opening, 1) ? -1 : 1;
  const float width_m = std::min(std::max(reach_beside(wall, opening, side) + 0.2f, 0.7f),
                                 length_beside(wall.solid_runs(1, 2), opening, side));
  const Rect panel = beside(opening, side, width_m, 1, kCeilingHeightM);
  wall.taken.push_back(panel);
  name_room(kit, door.label, panel);
  park_leaf(kit, wall, opening, -side);

  return {{{polygon_of(panel)}, p.bold}};
}

void fit_exit(Kit& kit, Wall& wall, const Gap& exit) {
  const Palette& p = kit.palette();
  const Rect& opening = exit.area;
  const Vec2 leaf(opening.size().x / 2 - 0.008f, opening.size().y);
  door_frame(kit, opening, kWallThicknessM);
  kit.card({opening.middle(), -0.12}, opening.size() + 0.1f, p.slate);
  for (const float side : {-1.f, 1.f})
    kit.place({opening.middle().x + side * opening.size().x / 4, 0, -0.09}, 0,
              [&](Kit& hung) { door_leaf(hung, leaf, -side); });
  const Vec3 sign(opening.middle().x, opening.high.y + 0.25, 0.03);
  wall.taken.push_back({Vec2(sign) - 0.3f, Vec2(sign) + 0.3f});
  const auto overhead = kit.group({.overhead = true});
  kit.box(sign, {0.56, 0.23, 0.06}, 0.008, p.white);
  kit.card(sign + kAlongZ * 0.033f, {0.52, 0.195}, backlit(Motif::Exit));
}

}  // namespace wardsim::interior
