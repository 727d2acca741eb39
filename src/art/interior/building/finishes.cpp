// A wall's paint and its trim: skirting, dado, handrails and corner guards.
#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "art/interior/building/building.h"

namespace wardsim::interior {
namespace {

constexpr float kDadoM = 1.01f;
constexpr float kHandrailM = 0.9f;

void skirting(Kit& kit, const Run& run) {
  constexpr std::array<Vec2, 3> kCove{{{0, 0.026}, {0.022, 0.004}, {0.1, 0.003}}};
  const auto surface = [&](float u, float v) {
    return Vec3(glm::mix(run.from_m, run.to_m, u), kCove[std::lround(v * 2)]);
  };
  kit.sheet(2, kCove.size(), surface, kit.palette().skirting);
}

/// With a bumper rail below it, for beds and trolleys.
void handrail(Kit& kit, const Run& run) {
  const Palette& p = kit.palette();
  const auto group = kit.group();
  constexpr float kY = kHandrailM;
  kit.tube({{run.from_m, kY, 0}, {run.from_m, kY, 0.07}, {run.to_m, kY, 0.07}, {run.to_m, kY, 0}}, 0.021,
           0.06, p.oak);
  const int spans = static_cast<int>(std::ceil(run.length_m() / 1.6f));
  for (int i = 0; i <= spans; ++i) {
    const float x = glm::mix(run.from_m + 0.25f, run.to_m - 0.25f, static_cast<float>(i) / spans);
    kit.tube({{x, kY - 0.08, 0}, {x, kY - 0.08, 0.07}, {x, kY - 0.01, 0.07}}, 0.007, 0.03, p.steel, 4);
    kit.disc({x, kY - 0.08, 0}, kAlongZ, 0.028, 0.008, p.steel, 8);
  }
  kit.box({run.middle_m(), 0.3, 0.012}, {run.length_m(), 0.12, 0.024}, 0.01, p.white);
}

/// Whether walls stick out into the open floor at this point.
bool is_outer_corner(const Region& floor, Vec2 point) {
  for (const Polygon& ring : floor)
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Segment in = edge_of(ring, i);
      if (glm::distance(in.b, point) < 0.03f)
        return cross(in.direction(), edge_of(ring, (i + 1) % ring.size()).direction()) < -0.2f;
    }
  return false;
}

void trim_corridor_wall(Kit& kit, const Wall& wall) {
  for (const Run& run : wall.solid_runs(kDadoM - 0.02f, kDadoM + 0.02f))
    kit.box({run.middle_m(), kDadoM, 0.002}, {run.length_m(), 0.03, 0.008}, 0, kit.palette().white);
  for (const Run& run : wall.free_runs(0.2f, kHandrailM + 0.05f))
    if (run.length_m() > 1.1f) handrail(kit, {run.from_m + 0.22f, run.to_m - 0.22f});
}

}  // namespace

void finish_wall(Kit& kit, const Brief& brief, const Wall& wall, bool accent, std::vector<Inlay> paintwork) {
  const Palette& p = kit.palette();
  const auto group = kit.group();
  const bool corridor = brief.type.use == RoomUse::Corridor && brief.clinical;
  if (corridor) paintwork.push_back({{polygon_of({{-1, -1}, {wall.edge.length() + 1, kDadoM}})}, p.dado});
  Region holes;
  for (const Gap& gap : wall.gaps)
    if (gap.kind != OpeningKind::Join) holes.push_back(polygon_of(gap.area));
  Material paint = accent ? p.accent_wall : p.paint;
  // A wall round a window gets none of its light, yet is never seen as dark.
  if (std::ranges::count(wall.gaps, OpeningKind::Window, &Gap::kind) > 0) paint.lift = 0.2f;

  const float top_m = brief.ceiling_edge_m();
  for (const Run& run : wall.solid_runs(top_m - 0.01f, top_m)) {
    kit.panel(subtract({polygon_of({{run.from_m - 0.001f, 0}, {run.to_m + 0.001f, top_m}})}, holes), paint,
              paintwork);
    if (is_outer_corner(brief.is_open() ? brief.open_floor : Region{brief.type.outline},
                        wall.edge.b - wall.edge.direction() * run.from_m))
      kit.lathe({run.from_m, 0, 0}, kAlongY,
                {{0.032, 0}, {0.032, 0.1}, {0.024, 0.11}, {0.024, 1.3}, {0, 1.32}}, p.steel, 8);
  }
  for (const Run& run : wall.solid_runs(0, 0.1f)) skirting(kit, run);
  if (corridor) trim_corridor_wall(kit, wall);
}

}  // namespace wardsim::interior
