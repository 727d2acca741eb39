// The walkable floor: rooms and thresholds, less what stands on them.
#include <fmt/core.h>
#include <glm/vector_relational.hpp>

#include "model/floor/region.h"
#include "model/ward/ward_draft.h"

namespace wardsim {
namespace {

/// Closes the hairline between rounded edges that should meet, and slits that only a hand would fit.
constexpr float kSealM = 0.03f;

bool rooms_collide(const Room& a, const Room& b) {
  const float wall_m = is_open_area(a.use) && is_open_area(b.use) ? 0 : kWallThicknessM;
  const Bounds first = bounds_of(a.outline);
  const Bounds second = bounds_of(b.outline);
  if (glm::any(glm::greaterThan(first.low, second.high + wall_m)) ||
      glm::any(glm::greaterThan(second.low, first.high + wall_m)))
    return false;
  return !shared(grown({a.outline}, wall_m - kSealM), {b.outline}).empty();
}

void refuse_collisions(const WardDraft& draft, const Ward& ward) {
  for (const RoomId id : ward.rooms.ids())
    for (std::size_t other = 0; other < id.index(); ++other)
      if (rooms_collide(ward.rooms[id], ward.rooms[RoomId(other)]))
        draft.refuse(draft.rooms[id].line,
                     fmt::format("{} overlaps {}, or leaves less than {} m for the wall", ward.rooms[id].name,
                                 ward.rooms[RoomId(other)].name, kWallThicknessM));
}

Rings bare_floor(const Ward& ward) {
  Rings pieces;
  for (const Room& room : ward.rooms) pieces.push_back(room.outline);
  for (const Doorway& doorway : ward.doorways)
    if (doorway.kind == OpeningKind::Door)
      pieces.push_back(band_along(doorway.span, -kWallThicknessM / 2, kWallThicknessM / 2));
  return grown(grown(pieces, kSealM), -kSealM);
}

Rings footprints(const Ward& ward) {
  Rings prints;
  for (const Fixture& fixture : ward.fixtures)
    for (const Solid& solid : ward.kinds[fixture.kind].solids)
      prints.push_back(footprint_of(solid, fixture.placement));
  return prints;
}

}  // namespace

void lay_floor(const WardDraft& draft, Ward& ward) {
  constexpr float kSlitM = 0.16f;
  refuse_collisions(draft, ward);
  // Pockets shut in by furniture are not floor to anyone.
  for (FloorPart& part : parts_of(without_slits(without(bare_floor(ward), footprints(ward)), kSlitM)))
    if (contains(part.outline, ward.entrance.position)) ward.floor.parts = {std::move(part)};
}

}  // namespace wardsim
