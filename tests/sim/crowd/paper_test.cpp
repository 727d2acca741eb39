// The behaviours of Gupta et al., sections 3.3 to 3.5.
#include <algorithm>

#include "guarantees.h"
#include "model/floor/graph_builder.h"

namespace wardsim {
namespace {

struct Moment {
  Vec2 position;
  Vec2 velocity;
  WalkState state;
};

/// Every tick of the first person's walk.
std::vector<Moment> first_walk(const Trial& trial) {
  std::vector<Moment> walk;
  all_arrive(trial, 70, [&](const CrowdRun& run) {
    const WalkerId walker = run.walker(0);
    if (!run.arrived_s(0))
      walk.push_back({run.crowd().position(walker), run.crowd().velocity(walker), run.crowd().state(walker)});
  });
  return walk;
}

std::vector<WalkState> phases_of(const std::vector<Moment>& walk) {
  std::vector<WalkState> phases;
  for (const Moment& moment : walk)
    if (phases.empty() || phases.back() != moment.state) phases.push_back(moment.state);
  return phases;
}

float y_at(const std::vector<Moment>& walk, float x) {
  return std::ranges::min(walk, {}, [&](const Moment& moment) { return std::abs(moment.position.x - x); })
      .position.y;
}

/// A corridor 3 m wide that turns left, with the paper's waypoints along its middle.
std::vector<Moment> walk_the_bend(Vec2 from, Vec2 to, float hit_radius_m, bool two_way) {
  const Floor floor = floor_of("POLYGON ((0 -1.5, 61.5 -1.5, 61.5 60, 58.5 60, 58.5 1.5, 0 1.5))");
  GraphOptions options;
  for (const Vec2 position : {Vec2(3, 0), Vec2(60, 0), Vec2(60, 57)})
    options.given.push_back({position, hit_radius_m, two_way});
  Crowd crowd(floor, build_waypoint_graph(floor, options));
  const WalkerId walker = crowd.add({from, 0});
  crowd.walk_to(walker, {.position = to});
  std::vector<Moment> walk;
  while (!crowd.arrived(walker) && walk.size() < 4000) {
    crowd.step();
    walk.push_back({crowd.position(walker), crowd.velocity(walker), crowd.state(walker)});
  }
  CHECK(crowd.arrived(walker));
  return walk;
}

}  // namespace

TEST_CASE("A walker merges onto a lane half a shoulder width to the right, and off it again") {
  const bool eastward = GENERATE(true, false);
  const std::vector<Moment> walk =
      first_walk({corridor_of(30, 3), {{.start = {eastward ? 1 : 29, 0}, .goal = {eastward ? 29 : 1, 0}}}});
  CHECK(y_at(walk, 15) == Approx(eastward ? -0.22 : 0.22).margin(0.01));
  CHECK(std::abs(walk.back().position.y) < 0.1f);
  const std::vector<WalkState> phases = phases_of(walk);
  REQUIRE(phases.size() >= 3);
  CHECK(std::vector(phases.begin(), phases.begin() + 3) ==
        std::vector{WalkState::MergingOn, WalkState::InLane, WalkState::MergingOff});
}

TEST_CASE("There is no lane where there is no room for two") {
  CHECK(y_at(first_walk({corridor_of(30, 0.8f), {{.start = {1, 0}, .goal = {29, 0}}}}), 15) ==
        Approx(0).margin(0.01));
}

TEST_CASE("Lanes follow a ward's own waypoints, where those allow two-way traffic") {
  CHECK(y_at(walk_the_bend({1, 1}, {60, 59}, 1.5f, true), 30) == Approx(-0.22).margin(0.01));
  CHECK(y_at(walk_the_bend({1, 1}, {60, 59}, 1.5f, false), 30) == Approx(0).margin(0.01));
}

TEST_CASE("A merge is never steeper than 45 degrees") {
  float steepest = 0;
  for (const Moment& moment : walk_the_bend({2.9f, 1.25f}, {60, 59}, 1.5f, true))
    if (moment.position.x < 30)
      steepest = std::max(steepest, std::abs(moment.velocity.y / moment.velocity.x));
  CHECK(steepest > 0.5f);
  CHECK(steepest <= 1);
}

TEST_CASE("A turn starts at the hit radius") {
  const float hit_radius_m = GENERATE(0.6f, 1.4f);
  const std::vector<Moment> walk = walk_the_bend({1, 0}, {60, 59}, hit_radius_m, true);
  const auto turn = std::ranges::find_if(
      walk, [](const Moment& moment) { return moment.position.x > 30 && moment.velocity.y > 0.2f; });
  REQUIRE(turn != walk.end());
  CHECK(glm::distance(turn->position, Vec2(60, 0)) == Approx(hit_radius_m - 0.15).margin(0.15));
}

TEST_CASE("Of two equal routes, a walker takes the one that it faces") {
  const Floor floor = floor_of("POLYGON ((-5 -5, 5 -5, 5 5, -5 5), (-1 -2, 1 -2, 1 2, -1 2))");
  const float side = GENERATE(-1.f, 1.f);
  Crowd crowd(floor, build_waypoint_graph(floor));
  const WalkerId walker = crowd.add({{-2, 0}, side * kPi / 2});
  crowd.walk_to(walker, {.position = {2, 0}});
  CHECK(crowd.sketch(walker).route.at(1).y * side > 1);
}

TEST_CASE("A radar hit makes a walker veer to the right") {
  // The other is dead ahead in the walker's own lane.
  const std::vector<Moment> walk =
      first_walk({corridor_of(30, 6),
                  {{.start = {1, 0}, .goal = {29, 0}}, {.start = {25, -0.44f}, .goal = {1, -0.44f}}}});
  const auto hit = std::ranges::find(walk, WalkState::Avoiding, &Moment::state);
  REQUIRE(hit != walk.end());
  CHECK(hit[20].position.y < hit->position.y - 0.1f);
  CHECK(y_at(walk, 22) == Approx(-0.22).margin(0.02));
}

TEST_CASE("A faster walker approaches, passes on the right at a hurry, and merges at a shallow angle") {
  const std::vector<Moment> walk = first_walk({corridor_of(40, 3),
                                               {{.start = {1, 0}, .goal = {39, 0}, .speed_mps = 1.5f},
                                                {.start = {7, 0}, .goal = {39, 0}, .speed_mps = 0.8f}}});
  const std::vector<WalkState> expected{WalkState::InLane, WalkState::Approach, WalkState::Pass,
                                        WalkState::Merge, WalkState::InLane};
  const std::vector<WalkState> phases = phases_of(walk);
  CHECK_FALSE(std::ranges::search(phases, expected).empty());
  float rightmost_m = 0;
  float fastest_mps = 0;
  float steepest = 0;
  for (const Moment& moment : walk) {
    rightmost_m = std::min(rightmost_m, moment.position.y);
    if (moment.state == WalkState::Pass) fastest_mps = std::max(fastest_mps, glm::length(moment.velocity));
    if (moment.state == WalkState::Merge)
      steepest = std::max(steepest, moment.velocity.y / moment.velocity.x);
  }
  CHECK(rightmost_m < -0.22f - 0.44f);
  CHECK(fastest_mps > 1.6f);
  CHECK(steepest < std::tan(glm::radians(20.f)));
}

}  // namespace wardsim
