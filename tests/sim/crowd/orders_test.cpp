// What the ward asks of the crowd: spots, turns, changes of speed, and a trainee in the way.
#include <algorithm>

#include "guarantees.h"
#include "model/floor/graph_builder.h"

namespace wardsim {
namespace {

/// A room with a bed against its far wall, and a 1.5 m door to a corridor.
class SideRoom {
 public:
  /// 4 cm clear of the bed, facing it.
  static constexpr Placement kBedside{{2.24f, 4}, 0};

  static Goal spot(const Placement& placement, float speed_mps = 1.3f) {
    return {placement.position, speed_mps, placement.heading_rad};
  }

  WalkerId add(const Placement& placement) { return walkers_.emplace_back(crowd.add(placement)); }

  void run(double seconds) {
    for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
      crowd.step();
      std::vector<Sighting> sightings;
      sightings.reserve(walkers_.size());
      for (const WalkerId walker : walkers_) sightings.push_back({walker.index(), crowd.placement(walker)});
      audit.watch(sightings);
    }
  }

  double seconds_to_arrive(WalkerId walker) {
    Tick ticks = 0;
    for (; !crowd.arrived(walker) && ticks < 2000; ++ticks) run(kTickSeconds);
    return to_seconds(ticks);
  }

  bool stands_at(WalkerId walker, const Placement& placement) const {
    const Placement actual = crowd.placement(walker);
    return crowd.state(walker) == WalkState::Standing &&
           glm::distance(actual.position, placement.position) < 0.02f &&
           std::abs(wrap_angle(actual.heading_rad - placement.heading_rad)) < 1e-4f;
  }

  Floor floor = floor_of(
      "POLYGON ((-8 -3, 8 -3, 8 -0.15, 2 -0.15, 2 0, 5 0, 5 5, 3.5 5, 3.5 2.8, 2.5 2.8, 2.5 5, 0 5, 0 0, 0.5 "
      "0, 0.5 -0.15, -8 -0.15))");
  Crowd crowd{floor, build_waypoint_graph(floor)};
  Audit audit{floor, 4};

 private:
  std::vector<WalkerId> walkers_;
};

}  // namespace

TEST_CASE_METHOD(SideRoom,
                 "A walker stops on a spot and turns to its heading, having walked the length foretold") {
  const float speed_mps = GENERATE(0.6f, 1.3f, 2.f);
  const Vec2 from = GENERATE(Vec2(-7, -1), Vec2(7, -2), Vec2(4.5f, 4.5f));
  const WalkerId walker = add({from, 0});
  const float length_m = crowd.route_length_m(from, kBedside.position).value();
  REQUIRE(crowd.walk_to(walker, spot(kBedside, speed_mps)));
  CHECK(crowd.remaining_m(walker) == Approx(length_m).margin(0.1));
  CHECK(seconds_to_arrive(walker) < length_m / speed_mps + 2.2);
  CHECK(stands_at(walker, kBedside));
  CHECK(audit.of(0).walked_m == Approx(length_m).margin(0.4));
  CHECK(crowd.remaining_m(walker) == 0);
  check_guarantees(audit);
}

TEST_CASE_METHOD(SideRoom, "A move of 30 cm is a quick step, with no turning away") {
  const Placement from{kBedside.position + 0.3f * direction_of(GENERATE(kPi / 2, kPi, -kPi / 2)), 0};
  const WalkerId walker = add(from);
  crowd.walk_to(walker, spot(kBedside));
  CHECK(seconds_to_arrive(walker) < 1.1);
  CHECK(stands_at(walker, kBedside));
  CHECK(audit.fastest_turn_degps < 1);
}

TEST_CASE_METHOD(SideRoom,
                 "The second to a spot waits near by, out of the first one's way, and then takes it") {
  const WalkerId first = add({{1, 1}, 0});
  const WalkerId second = add({{GENERATE(1.5f, -4.f), -1}, 0});
  crowd.walk_to(first, spot(kBedside));
  crowd.walk_to(second, spot(kBedside));
  run(15);
  CHECK(stands_at(first, kBedside));
  CHECK(crowd.state(second) == WalkState::Waiting);
  CHECK(glm::distance(crowd.position(second), kBedside.position) == Approx(1.8).margin(0.9));
  const float length_m = crowd.route_length_m(kBedside.position, {-3, -1}).value();
  crowd.walk_to(first, {.position = {-3, -1}});
  CHECK(seconds_to_arrive(first) < length_m / 1.3 + 1.5);
  CHECK(stands_at(second, kBedside));
  check_guarantees(audit);
}

TEST_CASE_METHOD(SideRoom, "Staff get past a trainee anywhere in a doorway") {
  const Vec2 trainee(GENERATE(0.76f, 1.f, 1.2f, 1.25f, 1.35f, 1.74f), GENERATE(-0.4f, -0.07f, 0.3f));
  const WalkerId walker = add({{GENERATE(-4, 5), -1}, 0});
  const WalkerId driven = crowd.add_driven({trainee, 0}, 0.25f);
  crowd.walk_to(walker, spot(kBedside));
  float nearest_m = 1;
  for (int tick = 0; tick < 13 * kTicksPerSecond; ++tick) {
    crowd.drive(driven, {trainee, 0});
    run(kTickSeconds);
    nearest_m = std::min(nearest_m, glm::distance(crowd.position(walker), trainee));
  }
  CHECK(stands_at(walker, kBedside));
  CHECK(nearest_m > 0.469f);
}

TEST_CASE_METHOD(SideRoom, "A walker steps round a trainee who walks straight at it") {
  const WalkerId walker = add({{-7, -1.5f}, 0});
  const WalkerId driven = crowd.add_driven({{5, -1.72f}, kPi}, 0.25f);
  crowd.walk_to(walker, {.position = {7, -1.5f}});
  float nearest_m = 1;
  for (int tick = 0; tick < 8 * kTicksPerSecond; ++tick) {
    crowd.drive(driven, {{5 - 1.2f * tick * kTickSeconds, -1.72f}, kPi});
    run(kTickSeconds);
    nearest_m = std::min(nearest_m, glm::distance(crowd.position(walker), crowd.position(driven)));
  }
  CHECK(nearest_m > 0.47f);
  CHECK(seconds_to_arrive(walker) < 3.5);
}

TEST_CASE_METHOD(SideRoom, "A walker takes up a new speed, stops, and turns on the spot") {
  const WalkerId walker = add({{-7, -1.5f}, 0});
  crowd.walk_to(walker, {.position = {7, -1.5f}, .speed_mps = 0.6f});
  run(2);
  crowd.set_speed(walker, 2);
  run(1);
  CHECK(glm::length(crowd.velocity(walker)) == Approx(2).margin(0.01));
  crowd.stop(walker);
  run(1);
  CHECK(crowd.state(walker) == WalkState::Standing);
  CHECK_FALSE(crowd.arrived(walker));
  const Vec2 stood = crowd.position(walker);
  crowd.turn_to(walker, kPi);
  CHECK(seconds_to_arrive(walker) == Approx(1.2).margin(0.4));
  CHECK(stands_at(walker, {stood, kPi}));
}

TEST_CASE_METHOD(SideRoom, "A goal in the furniture or through too narrow a gap has no route") {
  const WalkerId walker = crowd.add({{0, -1.5f}, 0}, 0.8f);
  CHECK_FALSE(crowd.walk_to(walker, {.position = {1.2f, 3}}));
  CHECK_FALSE(crowd.route_length_m({0, -1.5f}, {3, 4}));
  crowd.remove(walker);
  CHECK(crowd.is_vacant({0, -1.5f}));
  CHECK(crowd.add({{0, -1.5f}, 0}) == walker);
  CHECK(crowd.walk_to(walker, {.position = {1.2f, 3}}));
}

}  // namespace wardsim
