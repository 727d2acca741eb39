// Sheet vinyl, with a border that follows the walls of the open areas.
#include "art/interior/building/building.h"

namespace wardsim::interior {
namespace {

constexpr float kBorderM = 0.3f;

const Material& flooring(const Palette& palette, RoomUse use) {
  if (is_open_area(use)) return palette.corridor_floor;
  if (use == RoomUse::Patient) return palette.room_floor;
  return use == RoomUse::Utility ? palette.utility_floor : palette.lounge_floor;
}

/// The floor across each door and exit, from the far side of the wall's share to `reach_m` into the room.
Region thresholds_of(const RoomType& type, float reach_m) {
  Region strips;
  for (const Opening& opening : type.openings)
    if (opening.kind == OpeningKind::Door || opening.kind == OpeningKind::Exit)
      strips.push_back(strip_along(span_of(opening, type.outline),
                                   opening.kind == OpeningKind::Door ? -kHalfWallM : -kWallThicknessM,
                                   reach_m));
  return strips;
}

}  // namespace

float grain_of(const Polygon& outline) {
  Segment longest;
  for (std::size_t i = 0; i < outline.size(); ++i)
    if (edge_of(outline, i).length() > longest.length() + 0.01f) longest = edge_of(outline, i);
  return heading_of(longest.direction());
}

Region seen_from(const Placement& frame, Region region) {
  for (Polygon& ring : region)
    for (Vec2& corner : ring) corner = Placement{{0, 0}, -frame.heading_rad}.apply(corner - frame.position);
  return region;
}

void lay_floor(Kit& kit, const Brief& brief) {
  const Palette& p = kit.palette();
  const Placement frame{brief.type.outline.front(), grain_of(brief.type.outline)};
  // Neighbours overlap by a hair, so that no crack opens between them.
  const Region floor = grow(unite({brief.type.outline}, thresholds_of(brief.type, 0.01f)), 0.003f);
  // The border breaks at every door, which marks the doors from far off and from above.
  const Region field =
      unite(grow(brief.open_floor, -kBorderM), grow(thresholds_of(brief.type, kBorderM), 0.01f));
  std::vector<Inlay> inlays;
  if (brief.type.use == RoomUse::Station)
    inlays.push_back({grow({brief.type.outline}, -kBorderM), p.station_floor});
  if (brief.is_open()) inlays.push_back({subtract(grow(floor, 0.1f), field), p.border});
  for (Inlay& inlay : inlays) inlay.region = seen_from(frame, inlay.region);
  const auto group = kit.group();
  const auto upwards = kit.at(to_world(frame.position, 0), glm::degrees(frame.heading_rad), -90);
  kit.panel(seen_from(frame, floor), flooring(p, brief.type.use), inlays);
}

}  // namespace wardsim::interior
