#include "model/floor/graph_builder.h"

#include <algorithm>
#include <cmath>

#include "model/floor/walls.h"

namespace wardsim {
namespace {

/// How much room a body leaves at a corner that has it to spare.
constexpr float kCornerMarginM = 0.09f;
/// A gap is a passage if it is this much wider than the body.
constexpr float kLeastSlackM = 0.01f;
constexpr float kLinkMarginM = 0.002f;
constexpr float kWidestStepRad = 0.81f;
constexpr float kLargestHitRadiusM = 1.5f;
/// With more given waypoints than this, trying every pair would take too long and give too many links.
constexpr std::size_t kMostGivenLinkedInFull = 1500;
constexpr float kShortLinkM = 8;
constexpr float kLongLinkM = 40;

/// A shortest walk only grazes a corner, so it crosses a corner's waypoint nearly square to `outward`.
struct Grazing {
  Vec2 outward{0};
  float most_sine = 1;

  bool allows(Vec2 run, float length_m) const {
    // Close corners may be rounded at different distances, which tilts the link between them.
    return std::abs(glm::dot(run, outward)) <= most_sine * length_m + 2 * kCornerMarginM;
  }
};

class GraphBuilder {
 public:
  GraphBuilder(const Floor& floor, float radius_m) : walls_(floor), radius_m_(radius_m) {
    graph_.body_radius_m = radius_m;
  }

  void add_given(Waypoint waypoint) {
    if (waypoint.hit_radius_m == 0)
      fit_to_width(waypoint, 2 * walls_.clearance_m(waypoint.position, kLargestHitRadiusM));
    add(waypoint, {});
  }

  void add_corners(const Polygon& ring) {
    Polygon corners = ring;
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    if (corners.size() > 1 && corners.front() == corners.back()) corners.pop_back();
    if (corners.size() < 3) return;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Segment before = edge_of(corners, i);
      const Vec2 after = edge_of(corners, (i + 1) % corners.size()).direction();
      if (cross(before.direction(), after) < 0) round_corner(before.b, before.direction(), after);
    }
  }

  WaypointGraph link() && {
    const std::vector<WaypointId> ids = graph_.waypoints.ids();
    for (std::size_t a = 0; a < ids.size(); ++a)
      for (std::size_t b = a + 1; b < ids.size(); ++b)
        if (is_useful(ids[a], ids[b])) graph_.links.push_back({ids[a], ids[b]});
    return std::move(graph_);
  }

  /// Only corridor waypoints get long links, unless that leaves the graph in pieces.
  WaypointGraph link_nearby() && {
    Polygon places;
    std::vector<WaypointId> corridor;
    for (const WaypointId id : graph_.waypoints.ids()) {
      places.push_back(graph_.waypoints[id].position);
      if (graph_.waypoints[id].kind == WaypointKind::Corridor) corridor.push_back(id);
    }
    link_between(graph_.waypoints.ids(), bounds_of(places), 0, kShortLinkM);
    link_between(corridor, bounds_of(places), kShortLinkM, kLongLinkM);
    link_pieces();
    return std::move(graph_);
  }

 private:
  /// Those of `ids` that are from `least_m` to under `most_m` apart.
  void link_between(const std::vector<WaypointId>& ids, const Bounds& bounds, float least_m, float most_m) {
    const Cells cells(bounds, most_m / 2);
    std::vector<std::vector<WaypointId>> earlier(cells.count());
    for (const WaypointId b : ids) {
      const Vec2 place = graph_.waypoints[b].position;
      cells.each_in(box_round(place, most_m), [&](std::size_t cell) {
        for (const WaypointId a : earlier[cell]) {
          const float apart_m = glm::distance(graph_.waypoints[a].position, place);
          if (apart_m >= least_m && apart_m < most_m && is_useful(a, b)) graph_.links.push_back({a, b});
        }
      });
      earlier[cells.index(place)].push_back(b);
    }
  }

  /// Tries each corridor waypoint that is cut off from the first against all others.
  void link_pieces() {
    const std::vector<bool> reached = reached_from(graph_, WaypointId(0));
    const std::vector<WaypointId> ids = graph_.waypoints.ids();
    for (const WaypointId b : ids) {
      if (reached[b.index()] || graph_.waypoints[b].kind != WaypointKind::Corridor) continue;
      for (const WaypointId a : ids) {
        const float apart_m = glm::distance(graph_.waypoints[a].position, graph_.waypoints[b].position);
        const bool also_corridor = graph_.waypoints[a].kind == WaypointKind::Corridor;
        const bool tried = apart_m < (also_corridor ? kLongLinkM : kShortLinkM) ||
                           (also_corridor && !reached[a.index()] && a > b);
        if (!tried && is_useful(a, b)) graph_.links.push_back({a, b});
      }
    }
  }

  void add(const Waypoint& waypoint, const Grazing& grazing) {
    graph_.waypoints.add(waypoint);
    grazings_.add(grazing);
  }

  void fit_to_width(Waypoint& waypoint, float width_m) const {
    waypoint.hit_radius_m = width_m / 2;
    waypoint.two_way = width_m >= 5 * radius_m_;
  }

  /// The narrowest passage between this corner and a wall that faces it.
  float passage_m(Vec2 corner, Vec2 before, Vec2 after) const {
    float width_m = 2 * std::max(kLargestHitRadiusM, radius_m_ + kCornerMarginM);
    walls_.each_near(corner, width_m, [&](const Wall& wall) {
      const Vec2 across = wall.closest_to(corner) - corner;
      const float gap_m = glm::length(across);
      const bool faces = glm::dot(across, before) > -0.1f * gap_m && glm::dot(across, after) < 0.1f * gap_m;
      if (faces && gap_m >= 2 * radius_m_ + kLeastSlackM) width_m = std::min(width_m, gap_m);
    });
    return width_m;
  }

  /// Waypoints on an arc, close enough together for the chords between them to clear the corner.
  void round_corner(Vec2 corner, Vec2 before, Vec2 after) {
    const float width_m = passage_m(corner, before, after);
    const float arc_m = std::min(radius_m_ + kCornerMarginM, width_m / 2);
    const float chord_m = std::max(radius_m_ + 1.5f * kLinkMarginM, (radius_m_ + arc_m) / 2 - kLeastSlackM);
    const float turn_rad = std::atan2(-cross(before, after), glm::dot(before, after));
    const float most_rad = std::min(kWidestStepRad, 2 * std::acos(chord_m / arc_m));
    const int steps = static_cast<int>(std::ceil(turn_rad / most_rad));
    for (int step = 0; step < steps; ++step) {
      const Vec2 outward = direction_of(heading_of(left_of(before)) - turn_rad * (step + 0.5f) / steps);
      Waypoint waypoint{.position = corner + outward * arc_m, .kind = WaypointKind::Corner};
      if (walls_.clearance_m(waypoint.position, arc_m) < radius_m_ + kLinkMarginM) continue;
      if (!walls_.is_clear({corner + outward * kLinkMarginM, waypoint.position}, 0)) continue;
      fit_to_width(waypoint, width_m);
      add(waypoint, {outward, std::sin(turn_rad / steps / 2) + 0.02f});
    }
  }

  bool is_useful(WaypointId a, WaypointId b) const {
    const Segment line{graph_.waypoints[a].position, graph_.waypoints[b].position};
    const Vec2 run = line.b - line.a;
    const float length_m = glm::length(run);
    return grazings_[a].allows(run, length_m) && grazings_[b].allows(run, length_m) &&
           walls_.is_clear(line, radius_m_ + kLinkMarginM);
  }

  Walls walls_;
  float radius_m_;
  WaypointGraph graph_;
  Table<WaypointId, Grazing> grazings_;
};

}  // namespace

WaypointGraph build_waypoint_graph(const Floor& floor, const GraphOptions& options) {
  GraphBuilder builder(floor, options.body_radius_m);
  for (const Waypoint& waypoint : options.given) builder.add_given(waypoint);
  for (const FloorPart& part : floor.parts) {
    builder.add_corners(part.outline);
    for (const Polygon& hole : part.holes) builder.add_corners(hole);
  }
  return options.given.size() > kMostGivenLinkedInFull ? std::move(builder).link_nearby()
                                                       : std::move(builder).link();
}

std::vector<bool> reached_from(const WaypointGraph& graph, WaypointId start) {
  Table<WaypointId, std::vector<WaypointId>> neighbours(graph.waypoints.size());
  for (const auto [a, b] : graph.links) {
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }
  std::vector<bool> reached(graph.waypoints.size());
  for (std::vector<WaypointId> open{start}; !open.empty();) {
    const WaypointId next = open.back();
    open.pop_back();
    if (reached[next.index()]) continue;
    reached[next.index()] = true;
    open.insert(open.end(), neighbours[next].begin(), neighbours[next].end());
  }
  return reached;
}

}  // namespace wardsim
