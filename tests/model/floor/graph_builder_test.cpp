#include "model/floor/graph_builder.h"

#include <algorithm>

#include "crowd_scenes/random_trials.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// An L whose arms are this wide.
Floor bend_of(float width_m) {
  return {{{{{0, 0}, {9, 0}, {9, 9}, {9 - width_m, 9}, {9 - width_m, width_m}, {0, width_m}}}}};
}

}  // namespace

TEST_CASE("A convex room needs no waypoints") {
  CHECK(build_waypoint_graph(floor_of("POLYGON ((0 0, 5 0, 6 3, 0 4))")).waypoints.empty());
}

TEST_CASE("Hit radii and two-way flags follow the width of the passage") {
  const float width_m = GENERATE(0.5f, 0.9f, 1.5f, 2.4f);
  const WaypointGraph graph = build_waypoint_graph(bend_of(width_m));
  REQUIRE(graph.waypoints.size() >= 2);
  for (const Waypoint& waypoint : graph.waypoints) {
    CHECK(waypoint.hit_radius_m == Approx(width_m / 2));
    CHECK(waypoint.two_way == (width_m > 1));
    CHECK(glm::distance(waypoint.position, Vec2(9 - width_m, width_m)) < 0.32f);
  }
}

TEST_CASE("Given waypoints come first, keep what they were given, and are linked when in sight") {
  const WaypointGraph graph = build_waypoint_graph(
      bend_of(2), {.given = {{{1, 1}, 0.4f, false}, {{8, 1}}, {{8, 8}, 0, false, WaypointKind::Transition}}});
  const auto linked = [&](std::size_t a, std::size_t b) {
    return std::ranges::any_of(
        graph.links, [&](const Link& link) { return link.a == WaypointId(a) && link.b == WaypointId(b); });
  };
  CHECK(graph.waypoints[WaypointId(0)].hit_radius_m == 0.4f);
  CHECK_FALSE(graph.waypoints[WaypointId(0)].two_way);
  CHECK(graph.waypoints[WaypointId(1)].hit_radius_m == Approx(1));
  CHECK(graph.waypoints[WaypointId(1)].two_way);
  CHECK(graph.waypoints[WaypointId(2)].kind == WaypointKind::Transition);
  CHECK(linked(0, 1));
  CHECK(linked(1, 2));
  CHECK_FALSE(linked(0, 2));
}

TEST_CASE("Every link is wide enough for the body that the graph was made for") {
  const float radius_m = GENERATE(0.22f, 0.4f);
  const Floor floor = random_hall(GENERATE(1, 2, 3));
  const WaypointGraph graph = build_waypoint_graph(floor, {.body_radius_m = radius_m});
  REQUIRE(graph.links.size() > 20);
  Audit audit(floor, 1);
  for (const Link& link : graph.links) {
    const Vec2 a = graph.waypoints[link.a].position;
    const Vec2 b = graph.waypoints[link.b].position;
    for (int step = 0; step <= 50; ++step)
      audit.watch(std::vector<Sighting>{{0, {a + (b - a) * (step / 50.f)}, radius_m}});
  }
  CHECK(audit.deepest_in_wall_m == 0);
}

}  // namespace wardsim
