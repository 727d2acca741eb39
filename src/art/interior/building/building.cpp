#include "art/interior/building/building.h"

#include <algorithm>

#include <glm/common.hpp>

#include "art/interior/props/props.h"

namespace wardsim::interior {
namespace {

/// How far before a fixture its own downlight is, or 0 if it has none.
float downlight_offset_m(const std::string& kind) {
  if (kind == "sink" || kind == "computer") return 0.55f;
  if (kind == "dispenser" || kind == "exhibit") return 0.34f;
  return kind == "picture" || kind == "poster" || kind == "notice-board" ? 0.24f : 0;
}

void furnish(Kit& kit, const Brief& brief, std::vector<Wall>& walls) {
  for (const Furnishing& furnishing : brief.type.furnishings) {
    const auto placed = kit.at(furnishing.placement);
    const FixtureKind& kind = brief.kinds[furnishing.kind];
    add_prop(kit, kind, furnishing.label);
    if (const float offset_m = downlight_offset_m(kind.name); offset_m > 0)
      downlight(kit, {0, brief.ceiling_edge_m(), offset_m});
  }
  for (Wall& wall : walls) wall.make_way_for(kit.model().patches);
}

/// The walls behind a bed and its computer; in a room with no bed, the longest that has no opening.
bool takes_accent(const Brief& brief, const std::vector<Wall>& walls, const Wall& wall) {
  if (brief.type.use == RoomUse::Corridor) return false;
  if (brief.type.use == RoomUse::Patient)
    return std::ranges::any_of(brief.type.furnishings, [&](const Furnishing& furnishing) {
      const std::string& kind = brief.kinds[furnishing.kind].name;
      return (kind == "bed" || kind == "computer") &&
             distance_to(wall.edge, furnishing.placement.position) < 0.3f;
    });
  const auto blank_length = [](const Wall& other) {
    return other.solid_runs(0, kCeilingHeightM).empty() ? 0 : other.edge.length() / (1.f + other.gaps.size());
  };
  return &*std::ranges::max_element(walls, {}, blank_length) == &wall;
}

void build_wall(Kit& kit, const Brief& brief, Wall& wall, bool accent) {
  const auto facing = kit.at(wall.frame());
  std::vector<Inlay> paintwork;
  for (const Gap& gap : wall.gaps) {
    const auto group = kit.group();
    if (gap.kind == OpeningKind::Window) fit_window(kit, wall, gap);
    if (gap.kind == OpeningKind::Exit) fit_exit(kit, wall, gap);
    if (gap.kind == OpeningKind::Door)
      std::ranges::move(fit_door(kit, brief, wall, gap), std::back_inserter(paintwork));
  }
  finish_wall(kit, brief, wall, accent, std::move(paintwork));
}

}  // namespace

Brief brief_for(const Ward& ward, RoomTypeId type) {
  Brief brief{.type = ward.types[type], .kinds = ward.kinds, .clinical = !ward.zones.empty()};
  for (const Opening& opening : brief.type.openings)
    brief.door_labels.push_back(brief.is_open() && opening.beyond && opening.kind == OpeningKind::Door
                                    ? ward.rooms[*opening.beyond].label
                                    : "");
  if (!brief.is_open()) return brief;
  constexpr float kNeighbourlyM = 3;
  const Bounds own = bounds_of(brief.type.outline);
  for (const Room& room : ward.rooms) {
    if (!is_open_area(room.use)) continue;
    const auto [low, high] = bounds_of(room.outline);
    const Vec2 gap = glm::max(low - own.high, own.low - high);
    if (std::max(gap.x, gap.y) < kNeighbourlyM) brief.open_floor.push_back(room.outline);
  }
  // Growing first welds edges that only nearly meet.
  brief.open_floor = grow(grow(brief.open_floor, 0.02f), -0.02f);
  return brief;
}

Model model_room(const Brief& brief, const Palette& palette) {
  Model model{.outline = brief.type.outline};
  Kit kit(model, palette, brief.type.name);
  std::vector<Wall> walls = walls_of(brief.type, brief.door_labels);
  furnish(kit, brief, walls);
  for (Wall& wall : walls) build_wall(kit, brief, wall, takes_accent(brief, walls, wall));
  dress_walls(kit, brief, walls);
  lay_floor(kit, brief);
  hang_ceiling(kit, brief);
  return model;
}

}  // namespace wardsim::interior
