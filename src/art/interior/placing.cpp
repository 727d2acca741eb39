#include "art/interior/placing.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "art/interior/tone.h"
#include "base/random.h"
#include "model/floor/region.h"

namespace wardsim::interior {
namespace {

/// Rooms whose windows face within a right angle of this get the sun: south by south-west.
constexpr float kSunHeadingRad = -1.9f;

AmbientCube turned(const AmbientCube& cube, float heading_rad) {
  const Vec3 east = to_world(direction_of(-heading_rad), 0);
  const Vec3 south = to_world(-left_of(direction_of(-heading_rad)), 0);
  return {{cube.facing(east), cube.facing(-east), cube.sides[2], cube.sides[3], cube.facing(south),
           cube.facing(-south)}};
}

float distance_outside(const Polygon& outline, Vec2 point) {
  return contains(outline, point) ? 0 : distance_to_edge({outline}, point);
}

}  // namespace

std::optional<float> sun_heading_rad(const RoomType& type) {
  if (is_open_area(type.use)) return kSunHeadingRad;
  const auto glazed_m = [](const Opening& opening) {
    return opening.kind == OpeningKind::Window ? opening.to_m - opening.from_m : 0;
  };
  const auto widest = std::ranges::max_element(type.openings, {}, glazed_m);
  if (widest == type.openings.end() || widest->kind != OpeningKind::Window) return std::nullopt;
  return heading_of(-left_of(edge_of(type.outline, widest->edge).direction())) - 0.2f;
}

Table<RoomId, Decor> decorate(const Ward& ward, const Palette& palette) {
  Table<RoomId, Decor> all;
  std::size_t closed_rooms = 0;
  for (const Room& room : ward.rooms) {
    // Rooms take the schemes in turn, so that neighbours differ; the open areas are all of a piece.
    const bool open = is_open_area(room.use);
    const Scheme& scheme = palette.schemes[open ? 0 : closed_rooms++ % palette.schemes.size()];
    Random random(0, room.name);
    Decor decor{.extras = static_cast<std::uint32_t>(random.bits())};
    decor.first_picture = static_cast<int>(random.below(kGalleryPictures));
    for (std::size_t i = 0; i < kTintCount; ++i)
      decor.tints[i] = glm::pow(scheme[i] / kTintedAlbedo, Vec3(1 / kGamma));
    if (const std::optional<float> sun = sun_heading_rad(ward.types[room.type]))
      decor.sunlit = std::cos(*sun + room.placement.heading_rad - kSunHeadingRad) > 0;
    all.add(decor);
  }
  return all;
}

Probes gather_probes(const Ward& ward, const Table<RoomTypeId, RoomArt>& types) {
  constexpr std::size_t kLevels = Probes::kHeightsM.size();
  constexpr float kMarginM = 1;
  Polygon corners;
  for (const Room& room : ward.rooms) std::ranges::copy(room.outline, std::back_inserter(corners));
  const Bounds plan = bounds_of(corners);
  const glm::ivec2 size((plan.high - plan.low + 2 * kMarginM) / Probes::kCellM + 2.f);
  Probes probes{plan.low - kMarginM, size.x, size.y, std::vector<AmbientCube>(kLevels * size.x * size.y)};

  // Each probe takes the light of the nearest room.
  std::vector<float> nearest_m(static_cast<std::size_t>(size.x) * size.y, std::numeric_limits<float>::max());
  for (const Room& room : ward.rooms) {
    const Bounds bounds = bounds_of(room.outline);
    const glm::ivec2 first((bounds.low - plan.low) / Probes::kCellM);
    const glm::ivec2 last =
        glm::min(glm::ivec2((bounds.high - plan.low + 2 * kMarginM) / Probes::kCellM + 1.f), size - 1);
    for (int row = first.y; row <= last.y; ++row)
      for (int column = first.x; column <= last.x; ++column) {
        const std::size_t cell = row * size.x + column;
        const Vec2 at = probes.origin + Vec2(column, row) * Probes::kCellM;
        const float distance_m = distance_outside(room.outline, at);
        if (distance_m >= nearest_m[cell]) continue;
        nearest_m[cell] = distance_m;
        const Vec2 local = Placement{{0, 0}, -room.placement.heading_rad}.apply(at - room.placement.position);
        for (std::size_t level = 0; level < kLevels; ++level)
          probes.cubes[cell * kLevels + level] =
              turned(types[room.type].probes.light_at(to_world(local, Probes::kHeightsM[level])),
                     room.placement.heading_rad);
      }
  }
  return probes;
}

}  // namespace wardsim::interior
