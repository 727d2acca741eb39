// Ceiling tiles, the plaster band round them, and the lamps in both.
#include <algorithm>
#include <cmath>
#include <optional>

#include <glm/common.hpp>

#include "art/interior/building/building.h"

namespace wardsim::interior {
namespace {

constexpr float kTileM = 0.6f;
constexpr float kLampSpacingM = 2.4f;

/// A ceiling as seen from below, with a tile centred on (0.3, 0.3).
struct CeilingPlan {
  Region whole;
  Region tiled;

  /// How far below the tiles a fitting centred here hangs. Absent if it would meet a wall or a step.
  std::optional<float> drop_at(Vec2 centre) const {
    const Region fitting{polygon_of({centre - kTileM / 2, centre + kTileM / 2})};
    if (area_of(subtract(fitting, tiled)) < 1e-3f) return 0;
    if (area_of(subtract(grow(fitting, 0.1f), subtract(whole, tiled))) < 1e-3f)
      return kCeilingHeightM - kSoffitHeightM;
    return std::nullopt;
  }
};

Region from_below(Region region) {
  for (Polygon& ring : region) {
    std::ranges::reverse(ring);
    for (Vec2& corner : ring) corner.y = -corner.y;
  }
  return region;
}

Vec2 tile_centre_near(Vec2 point) { return (glm::floor(point / kTileM) + 0.5f) * kTileM; }

/// Calls `visit` at the middles of equal cells, about `spacing_m` wide, that cover `extent`.
void for_lattice(const Rect& extent, float spacing_m, const std::function<void(Vec2)>& visit) {
  const glm::ivec2 cells(glm::max(glm::round(extent.size() / spacing_m), 1.f));
  for (int j = 0; j < cells.y; ++j)
    for (int i = 0; i < cells.x; ++i) visit(extent.low + extent.size() * (Vec2(i, j) + 0.5f) / Vec2(cells));
}

/// An even lattice, then one more wherever an odd outline is left far from any lamp.
std::vector<Vec2> lamp_places(const CeilingPlan& plan) {
  std::vector<Vec2> places;
  const auto try_at = [&](Vec2 point, float apart_m) {
    const Vec2 centre = tile_centre_near(point);
    const auto crowds = [&](Vec2 other) { return glm::distance(other, centre) < apart_m; };
    if (covers(plan.whole, centre) && std::ranges::none_of(places, crowds) && plan.drop_at(centre))
      places.push_back(centre);
  };
  const Rect extent = extent_of(plan.whole);
  for_lattice(extent, kLampSpacingM, [&](Vec2 point) { try_at(point, 1); });
  for_lattice(extent, kTileM / 2, [&](Vec2 point) { try_at(point, kLampSpacingM * 1.2f); });
  return places;
}

void light_panel(Kit& kit, Vec3 centre, std::optional<Vec3> radiance) {
  const Palette& p = kit.palette();
  const auto group = kit.group({.overhead = true});
  kit.box(centre + kAlongZ * 0.004f, {kTileM, kTileM, 0.012}, 0, p.fitting);
  kit.card(centre + kAlongZ * 0.012f, {0.55, 0.55}, radiance ? p.lamp : p.soffit);
  if (!radiance) return;
  kit.lamp(centre + kAlongZ * 0.02f, {0.55, 0.55}, *radiance);
  kit.glint(centre, {0.55, 0.55}, Vec3(1));
}

void fit_lamps(Kit& kit, const Brief& brief, const CeilingPlan& plan) {
  const Lighting& lighting = kit.palette().lighting;
  const std::vector<Vec2> places = lamp_places(plan);
  // At night a patient's room has only its bed lights and downlights, if it has any.
  const bool off = lighting.daytime == Daytime::Night && brief.type.use == RoomUse::Patient &&
                   kit.model().lamps.size() > 2;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Vec3 radiance = lighting.panel * area_of(plan.whole) / static_cast<float>(places.size());
    light_panel(kit, {places[i], *plan.drop_at(places[i])}, off ? std::nullopt : std::optional(radiance));
    const Vec2 vent = places[i] + Vec2(2 * kTileM, 0);
    if (i % 4 != 0 || plan.drop_at(vent) != 0.f ||
        std::ranges::any_of(places, [&](Vec2 at) { return glm::distance(at, vent) < 0.1f; }))
      continue;
    const auto group = kit.group({.overhead = true});
    Material grille = printed(Motif::Vent);
    grille.lift = kit.palette().ceiling.lift;
    kit.card({vent, 0.004}, {0.58, 0.58}, grille);
  }
  if (places.empty())
    kit.lamp({extent_of(plan.whole).middle(), 0.15}, {0.55, 0.55}, lighting.panel * area_of(plan.whole));
}

void step_down_to_soffit(Kit& kit, const Region& tiled) {
  constexpr float kStepM = kCeilingHeightM - kSoffitHeightM;
  for (const Polygon& ring : tiled)
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Wall step{edge_of(ring, i)};
      const auto facing = kit.at(step.frame());
      kit.card({step.edge.length() / 2, kSoffitHeightM + kStepM / 2, 0},
               {step.edge.length(), kStepM + 0.002f}, kit.palette().fitting);
    }
}

}  // namespace

void downlight(Kit& kit, Vec3 at) {
  const Palette& p = kit.palette();
  const auto group = kit.group({.overhead = true});
  const auto downwards = kit.at(at, 0, 90);
  kit.disc({0, 0, 0}, kAlongZ, 0.065, 0.005, p.fitting);
  kit.disc({0, 0, 0}, kAlongZ, 0.048, 0.008, p.lamp);
  kit.lamp({0, 0, 0.012}, {0.08, 0.08}, p.lighting.downlight, 0.68);
}

void hang_ceiling(Kit& kit, const Brief& brief) {
  const Region whole = grow({brief.type.outline}, 0.003f);
  // Shrinking further and growing back leaves alcoves with no tiles at all.
  const Region tiled = brief.is_open() ? grow(grow(whole, -0.85f), 0.42f) : whole;
  Placement frame{{0, 0}, grain_of(brief.type.outline)};
  frame.position = frame.apply(extent_of(seen_from(frame, whole)).middle() - kTileM / 2);
  const CeilingPlan plan{from_below(seen_from(frame, whole)), from_below(seen_from(frame, tiled))};

  const auto group = kit.group({.overhead = true});
  if (brief.is_open()) step_down_to_soffit(kit, tiled);
  const auto downwards =
      kit.at(to_world(frame.position, kCeilingHeightM), glm::degrees(frame.heading_rad), 90);
  kit.panel(grow(plan.tiled, 0.01f), kit.palette().ceiling);
  fit_lamps(kit, brief, plan);
  const auto lower = kit.at(kAlongZ * (kCeilingHeightM - kSoffitHeightM));
  kit.panel(subtract(plan.whole, plan.tiled), kit.palette().soffit);
}

}  // namespace wardsim::interior
