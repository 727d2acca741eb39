#include "view/ui/walking_overlay.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace wardsim {
namespace {

struct LineKind {
  std::string_view name;
  std::uint32_t rgb = 0;
  float width_m = 0;
};

// Each differs in width as well as in colour.
constexpr LineKind kMinorLine{"minor", 0xb3bfc2, 0.005f};
constexpr LineKind kLinkLine{"link", 0x51666d, 0.016f};
constexpr LineKind kWaypointLine{"waypoint", 0x0b7078, 0.025f};
constexpr LineKind kConeLine{"cone", 0xc2255c, 0.04f};
constexpr LineKind kRouteLine{"route", 0x1d62b5, 0.06f};
constexpr LineKind kLaneLine{"lane", 0xe8890c, 0.1f};

// Every waypoint is linked to nearly all that it sees, which would paint the corridors solid.
constexpr float kShortLinkM = 3;
constexpr float kMinorReachM = 6;

void add_path(std::vector<FloorMark>& marks, std::span<const Vec2> points, const LineKind& kind) {
  for (std::size_t i = 0; i + 1 < points.size(); ++i)
    marks.push_back({{points[i], points[i + 1]}, kind.rgb, kind.width_m});
}

void add_circle(std::vector<FloorMark>& marks, Vec2 centre, float radius_m) {
  const int sides = radius_m > 0.5f ? 20 : 10;
  Polygon ring;
  for (int i = 0; i <= sides; ++i) ring.push_back(centre + radius_m * direction_of(2 * kPi * i / sides));
  add_path(marks, ring, kWaypointLine);
}

}  // namespace

std::vector<FloorMark> walking_marks(const WaypointGraph& graph, const World& world, Vec2 observer) {
  std::vector<FloorMark> marks;
  for (const Link& link : graph.links) {
    const Waypoint& a = graph.waypoints[link.a];
    const Waypoint& b = graph.waypoints[link.b];
    const bool in_corridor = a.kind == WaypointKind::Corridor && b.kind == WaypointKind::Corridor;
    const bool generated = a.kind == WaypointKind::Corner || b.kind == WaypointKind::Corner;
    const float reach_m = std::max(glm::distance(a.position, observer), glm::distance(b.position, observer));
    if (in_corridor || (!generated && glm::distance(a.position, b.position) < kShortLinkM))
      add_path(marks, std::array{a.position, b.position}, kLinkLine);
    else if (reach_m < kMinorReachM)
      add_path(marks, std::array{a.position, b.position}, kMinorLine);
  }
  for (const Waypoint& waypoint : graph.waypoints) {
    if (waypoint.kind == WaypointKind::Corner) continue;
    const float radius_m = std::max(waypoint.hit_radius_m, 0.06f);
    add_circle(marks, waypoint.position, radius_m);
    if (waypoint.two_way) add_circle(marks, waypoint.position, radius_m * 0.88f);
  }
  for (const Walking& walker : world.walking()) {
    WalkerSketch sketch = world.sketch(walker.agent);
    add_path(marks, std::array{sketch.lane.a, sketch.lane.b}, kLaneLine);
    add_path(marks, sketch.route, kRouteLine);
    if (!sketch.cone.empty()) sketch.cone.push_back(sketch.cone.front());
    add_path(marks, sketch.cone, kConeLine);
  }
  return marks;
}

void draw_walking_legend(Ui& ui, Rect& area) {
  Rect card = area.cut_top(164, 10);
  ui.canvas.fill(card, kPaper, 12);
  card = card.inset(14, 10);
  for (const LineKind& kind : {kMinorLine, kLinkLine, kWaypointLine, kConeLine, kRouteLine, kLaneLine}) {
    Rect row = card.cut_top(24);
    ui.canvas.fill(Rect::around(row.cut_left(22, 10).centre(), {22, std::ceil(kind.width_m * 70)}),
                   {kind.rgb});
    ui.canvas.label(row, ui.text.of("overlay", kind.name), {Type::Small});
  }
}

}  // namespace wardsim
