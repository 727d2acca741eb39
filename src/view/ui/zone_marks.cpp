#include "view/ui/zone_marks.h"

#include <algorithm>
#include <cmath>

#include "view/ui/theme.h"

namespace wardsim {
namespace {

constexpr float kZoneMarginM = 0.5f;
constexpr float kZoneDashM = 0.3f;

std::vector<Vec2> zone_corners(const Stage& stage, ZoneId zone) {
  std::vector<Vec2> corners;
  for (const FixtureId id : stage.ward.fixtures.ids()) {
    const Fixture& fixture = stage.ward.fixtures[id];
    if (fixture.zone != zone || (id != stage.ward.zones[zone].bed && !stage.is_in_zone(fixture))) continue;
    corners.push_back(fixture.placement.position);
    for (const Solid& solid : stage.ward.kinds[fixture.kind].solids)
      for (const float x : {solid.low.x, solid.high.x})
        for (const float z : {solid.low.z, solid.high.z})
          corners.push_back(to_plan(fixture.placement.model_to_world({x, 0, z})));
  }
  return corners;
}

/// A rounded hull: the farthest corner in each direction, moved out by the margin.
Polygon zone_outline(std::span<const Vec2> corners) {
  constexpr int kDirections = 32;
  Polygon outline;
  for (int i = 0; i < kDirections; ++i) {
    const Vec2 out = direction_of(2 * kPi * (i + 0.5f) / kDirections);
    outline.push_back(std::ranges::max(corners, {}, [&](Vec2 corner) { return glm::dot(corner, out); }) +
                      out * kZoneMarginM);
  }
  return outline;
}

}  // namespace

std::vector<FloorMark> zone_marks(const Stage& stage, ZoneId zone) {
  const Polygon outline = zone_outline(zone_corners(stage, zone));
  const Polygon& room = stage.ward.rooms[stage.ward.zones[zone].room].outline;
  std::vector<FloorMark> marks;
  float along_m = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Segment edge = edge_of(outline, i);
    const int pieces = static_cast<int>(std::ceil(edge.length() / (kZoneDashM / 3)));
    for (int piece = 0; piece < pieces; ++piece) {
      const Segment line{glm::mix(edge.a, edge.b, 1.f * piece / pieces),
                         glm::mix(edge.a, edge.b, (piece + 1.f) / pieces)};
      along_m += line.length();
      const bool is_gap = std::fmod(along_m, 1.5f * kZoneDashM) > kZoneDashM;
      if (!is_gap && contains(room, line.middle())) marks.push_back({line, kTeal.rgb, 0.09f});
    }
  }
  return marks;
}

}  // namespace wardsim
