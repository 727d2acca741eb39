// The walkable floor: rooms and thresholds, less what stands on them.
#include <cmath>

#include <fmt/core.h>
#include <glm/vector_relational.hpp>
#include <polyclipping/clipper.hpp>

#include "model/ward/ward_draft.h"

namespace wardsim {
namespace {

namespace clip = ClipperLib;

constexpr float kClipUnitsPerM = 1000;
/// Closes the hairline between rounded edges that should meet, and slits that only a hand would fit.
constexpr float kSealM = 0.03f;

clip::Path to_clip_path(const Polygon& polygon) {
  clip::Path path;
  for (const Vec2 corner : polygon)
    path.emplace_back(std::llround(corner.x * kClipUnitsPerM), std::llround(corner.y * kClipUnitsPerM));
  return path;
}

Polygon from_clip_path(clip::Path path) {
  clip::CleanPolygon(path, 3);
  Polygon polygon;
  for (const clip::IntPoint& point : path) polygon.push_back(Vec2(point.X, point.Y) / kClipUnitsPerM);
  return polygon;
}

clip::Paths grown(const clip::Paths& paths, float by_m) {
  clip::ClipperOffset offset(8);
  offset.AddPaths(paths, clip::jtMiter, clip::etClosedPolygon);
  clip::Paths result;
  offset.Execute(result, by_m * kClipUnitsPerM);
  return result;
}

clip::Paths combined(clip::ClipType how, const clip::Paths& first, const clip::Paths& second) {
  clip::Clipper clipper;
  clipper.AddPaths(first, clip::ptSubject, true);
  clipper.AddPaths(second, clip::ptClip, true);
  clip::Paths result;
  clipper.Execute(how, result, clip::pftNonZero, clip::pftNonZero);
  return result;
}

bool rooms_collide(const Room& a, const Room& b) {
  const float wall_m = is_open_area(a.use) && is_open_area(b.use) ? 0 : kWallThicknessM;
  const Bounds first = bounds_of(a.outline);
  const Bounds second = bounds_of(b.outline);
  if (glm::any(glm::greaterThan(first.low, second.high + wall_m)) ||
      glm::any(glm::greaterThan(second.low, first.high + wall_m)))
    return false;
  const clip::Paths with_walls = grown({to_clip_path(a.outline)}, wall_m - kSealM);
  return !combined(clip::ctIntersection, with_walls, {to_clip_path(b.outline)}).empty();
}

void refuse_collisions(const WardDraft& draft, const Ward& ward) {
  for (const RoomId id : ward.rooms.ids())
    for (std::size_t other = 0; other < id.index(); ++other)
      if (rooms_collide(ward.rooms[id], ward.rooms[RoomId(other)]))
        draft.refuse(draft.rooms[id].line,
                     fmt::format("{} overlaps {}, or leaves less than {} m for the wall", ward.rooms[id].name,
                                 ward.rooms[RoomId(other)].name, kWallThicknessM));
}

clip::Paths bare_floor(const Ward& ward) {
  clip::Paths pieces;
  for (const Room& room : ward.rooms) pieces.push_back(to_clip_path(room.outline));
  for (const Doorway& doorway : ward.doorways) {
    if (doorway.kind != OpeningKind::Door) continue;
    const Vec2 half = doorway.inward() * (kWallThicknessM / 2);
    const auto [a, b] = doorway.span;
    pieces.push_back(to_clip_path({a - half, b - half, b + half, a + half}));
  }
  return grown(grown(pieces, kSealM), -kSealM);
}

clip::Paths footprints(const Ward& ward) {
  clip::Paths prints;
  for (const Fixture& fixture : ward.fixtures)
    for (const auto& [low, high] : ward.kinds[fixture.kind].solids) {
      Polygon corners{{low.z, low.x}, {high.z, low.x}, {high.z, high.x}, {low.z, high.x}};
      for (Vec2& corner : corners) corner = fixture.placement.apply(corner);
      prints.push_back(to_clip_path(corners));
    }
  return prints;
}

}  // namespace

void lay_floor(const WardDraft& draft, Ward& ward) {
  refuse_collisions(draft, ward);
  constexpr float kHalfSlitM = 0.08f;
  const clip::Paths free = combined(clip::ctDifference, bare_floor(ward), footprints(ward));
  const clip::Paths without_slits = grown(grown(free, -kHalfSlitM), kHalfSlitM);

  clip::Clipper clipper;
  clipper.StrictlySimple(true);
  clipper.AddPaths(without_slits, clip::ptSubject, true);
  clip::PolyTree tree;
  clipper.Execute(clip::ctUnion, tree, clip::pftNonZero);

  // Pockets shut in by furniture are not floor to anyone.
  for (const clip::PolyNode* node = tree.GetFirst(); node; node = node->GetNext()) {
    if (node->IsHole()) continue;
    FloorPart part{from_clip_path(node->Contour)};
    if (!contains(part.outline, ward.entrance.position)) continue;
    for (const clip::PolyNode* hole : node->Childs) part.holes.push_back(from_clip_path(hole->Contour));
    ward.floor.parts = {std::move(part)};
  }
}

}  // namespace wardsim
