// Situations in which users of other simulators report people stuck, shaking or pressed into walls.
#include <cmath>

#include "guarantees.h"
#include "model/floor/graph_builder.h"

namespace wardsim {
namespace {

/// Stands until long after the test is over.
CrowdMember stander_at(Vec2 position) { return {.start = position, .goal = position, .start_s = 10'000}; }

/// Checks that the first person arrives in time, and that the others, who stand, are left where they are.
TrialResult first_gets_past(const Trial& trial, double within_s) {
  TrialResult result = play(trial, within_s);
  CHECK(result.arrivals_s.front() <= within_s);
  check_guarantees(result.audit);
  for (std::size_t person = 1; person < trial.people.size(); ++person)
    CHECK(result.audit.of(person).walked_m == 0);
  return result;
}

}  // namespace

TEST_CASE("Someone pushed out of sight of the next waypoint finds a new route") {
  // The second person comes out of a bent passage one body wide, and backs the first round its corner.
  const Floor floor = floor_of(
      "POLYGON ((-4 -2, 0 -2, 0 0, 3.6 0, 3.6 6, 6 6, 6 9, 0 9, 0 6, 3 6, 3 0.6, 0 0.6, 0 2, -4 2))");
  bool backed_round = false;
  all_arrive(
      {floor,
       {{.start = {3.3f, 7}, .goal = {-3, 0}}, {.start = {2.5f, 0.3f}, .goal = {1, 8}, .start_s = 3.5}}},
      45, [&](const CrowdRun& run) {
        for (const std::size_t person : run.present())
          backed_round = backed_round || run.crowd().state(run.walker(person)) == WalkState::GivingWay;
      });
  CHECK(backed_round);
}

TEST_CASE("Keeping right does not wedge someone between a wall and another person") {
  // The gap on the right is 10 cm too narrow.
  first_gets_past({corridor_of(12, 2), {{.start = {1, -0.7f}, .goal = {11, -0.7f}}, stander_at({6, -0.44f})}},
                  10);
  all_arrive({corridor_of(12, 2),
              {{.start = {1, -0.77f}, .goal = {11, -0.77f}}, {.start = {11, -0.77f}, .goal = {1, -0.77f}}}},
             10);
}

TEST_CASE("Two people exactly head-on pass each other") {
  const float width_m = GENERATE(0.92f, 1.f, 1.5f, 6.f);
  all_arrive(
      {corridor_of(12, width_m), {{.start = {1, 0}, .goal = {11, 0}}, {.start = {11, 0}, .goal = {1, 0}}}},
      10);
}

TEST_CASE("Where only one fits, one of two who meet backs out") {
  const float width_m = GENERATE(0.5f, 0.7f, 0.86f);
  const float length_m = GENERATE(0.2f, 5.f);
  all_arrive({two_rooms(width_m, length_m),
              {{.start = {-5, 0}, .goal = {5, 0}}, {.start = {5, 0}, .goal = {-5, 0}}}},
             15 + 2 * length_m);
}

TEST_CASE("Someone at the end of a blind passage gets out past someone who wants in") {
  const Floor floor = floor_of("POLYGON ((-4 -2, 0 -2, 0 -0.3, 5 -0.3, 5 0.3, 0 0.3, 0 2, -4 2))");
  const double delay_s = GENERATE(0, 3, 8);
  all_arrive(
      {floor,
       {{.start = {-1, 0}, .goal = {4.75f, 0}}, {.start = {4.2f, 0}, .goal = {-3, 0}, .start_s = delay_s}}},
      35);
}

TEST_CASE("Two who enter a door together do not lock it") {
  const float width_m = GENERATE(0.5f, 0.7f, 0.87f);
  const float apart_m = GENERATE(0.23f, 1.f);
  all_arrive({two_rooms(width_m, 0.2f),
              {{.start = {-1, apart_m}, .goal = {3, 0}}, {.start = {-1, -apart_m}, .goal = {3, 0}}}},
             9);
}

TEST_CASE("Two crowds pass through one narrow door") {
  Trial trial{two_rooms(GENERATE(0.7f, 1.f), 0.2f)};
  Random random(1);
  scatter(trial, {{-6, -3}, {-1, 3}}, 20, {.goal = {5, 0}}, random);
  scatter(trial, {{1, -3}, {6, 3}}, 20, {.goal = {-5, 0}}, random);
  all_arrive(trial, 180);
}

TEST_CASE("People go round those who stand still") {
  SECTION("one in a corridor") {
    first_gets_past({corridor_of(12, 1.5f), {{.start = {1, 0}, .goal = {11, 0}}, stander_at({6, 0})}}, 10);
  }
  SECTION("one on the corner") {
    first_gets_past(
        {two_rooms(1.5f, 0.2f), {{.start = {-1, 2.5f}, .goal = {1, 2.5f}}, stander_at({0, 0.45f})}}, 9);
  }
  SECTION("a horseshoe of them") {
    Trial trial{corridor_of(14, 8), {{.start = {1, 0}, .goal = {13, 0}}}};
    for (int i = -6; i <= 6; ++i)
      trial.people.push_back(stander_at(Vec2(6, 0) + 2.f * direction_of(0.26f * i)));
    first_gets_past(trial, 17);
  }
  SECTION("one who fills a door, by another door") {
    const Floor floor = floor_of("POLYGON ((0 0, 12 0, 12 9, 0 9), (5.9 0.8, 6.1 0.8, 6.1 8.2, 5.9 8.2))");
    first_gets_past({floor, {{.start = {1, 1}, .goal = {11, 1}}, stander_at({6, 0.4f})}}, 22);
  }
}

TEST_CASE("People wait for someone who fills the only door, and follow when it is free") {
  Trial trial{two_rooms(0.8f, 0.2f), {{.start = {0, 0}, .goal = {GENERATE(5, -5), 0}, .start_s = 20}}};
  Random random(1);
  scatter(trial, {{-6, -3}, {-2, 3}}, 6, {.goal = {5, 0}}, random);
  CHECK(all_arrive(trial, 45).arrivals_s[1] > 20);
}

TEST_CASE("People who start on one spot come apart within 2 s") {
  Trial trial{two_rooms(1.2f, 0.2f)};
  const Vec2 spot = GENERATE(Vec2(-3, 0), Vec2(-6.05f, 2.95f));
  trial.people.assign(GENERATE(2, 25), {.start = spot, .goal = {5, 0}, .start_s = GENERATE(0., 5.)});
  CHECK(all_arrive(trial, 50).audit.fastest_mps < 2);
}

TEST_CASE("Turning back inside a doorway neither sticks nor oscillates") {
  const Floor floor = two_rooms(0.8f, 0.3f);
  Crowd crowd(floor, build_waypoint_graph(floor));
  const WalkerId walker = crowd.add({{-2, 2}, 0});
  Audit audit(floor, 1);
  const auto walk_until = [&](const auto& done) {
    int ticks = 0;
    for (; !done() && ticks < 1000; ++ticks) {
      crowd.step();
      audit.watch(std::vector<Sighting>{{0, crowd.placement(walker), kBodyRadiusM, 1.3f}});
    }
    return to_seconds(ticks);
  };
  crowd.walk_to(walker, {.position = {2, 2}});
  const float turns_at = GENERATE(-0.3f, 0.f, 0.3f);
  walk_until([&] { return crowd.position(walker).x > turns_at; });
  crowd.walk_to(walker, {.position = {-1, GENERATE(-2.5f, 2.5f)}});
  CHECK(walk_until([&] { return crowd.arrived(walker); }) < 4.5);
  CHECK(audit.twitches <= 1);
  check_guarantees(audit);
}

TEST_CASE("Moving a corner by a tenth of a millimetre changes next to nothing") {
  const auto time_s = [](float shift_m) {
    Floor floor = two_rooms(0.8f, 0.2f);
    floor.parts.front().outline[9] += Vec2(shift_m, -shift_m);
    return all_arrive({floor, {{.start = {-0.32f, 2.5f}, .goal = {0.32f, 2.5f}}}}, 8).last_s();
  };
  CHECK(time_s(GENERATE(-1e-4f, 1e-4f)) == Approx(time_s(0)).margin(0.3));
}

TEST_CASE("A jam presses nobody into a wall") {
  Trial trial{floor_of("POLYGON ((0 -3, 8 -0.3, 10 -0.3, 10 0.3, 8 0.3, 0 3))")};
  Random random(1);
  scatter(trial, {{0, -3}, {7, 3}}, 60, {.goal = {9.7f, 0}, .speed_mps = 2}, random);
  all_arrive(trial, 130);
}

TEST_CASE("Waypoints closer than one step cause no shaking or orbiting") {
  // A pillar of 200 sides has a waypoint every 4 cm.
  Floor floor = corridor_of(8, 4);
  Polygon& pillar = floor.parts.front().holes.emplace_back();
  for (int i = 0; i < 200; ++i) pillar.push_back(Vec2(4, 0) + direction_of(-2 * kPi * i / 200));
  const float speed_mps = GENERATE(0.6f, 2.f);
  const TrialResult result = all_arrive(
      {floor, {{.start = {2.7f, 0}, .goal = {5.3f, 0.01f}, .speed_mps = speed_mps}}}, 2 + 4.2 / speed_mps);
  CHECK(result.audit.twitches == 0);
  CHECK(result.audit.of(0).walked_m < 1.1f * (kPi * 1.22f - kLeavingRadiusM) + 0.16f);
}

}  // namespace wardsim
