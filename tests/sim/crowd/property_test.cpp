// The guarantees, on seeded floors and crowds of no particular design.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <new>

#include "crowd_scenes/random_trials.h"
#include "crowd_scenes/standard_trials.h"
#include "guarantees.h"
#include "model/floor/graph_builder.h"
#include "model/floor/walls.h"

namespace wardsim {
namespace {

std::size_t& allocations() {
  thread_local std::size_t count = 0;
  return count;
}

/// The squares of 5 cm that a body can reach from `start`, found by flooding.
std::vector<Vec2> flood_from(Vec2 start, const Walls& walls, float radius_m) {
  constexpr int kSide = 1024;
  constexpr float kStepM = 0.05f;
  std::vector<bool> seen(std::size_t{kSide} * kSide);
  std::vector<glm::ivec2> squares{{0, 0}};
  std::vector<Vec2> reached;
  for (std::size_t i = 0; i < squares.size(); ++i) {
    const glm::ivec2 square = squares[i];
    const Vec2 place = start + Vec2(square) * kStepM;
    const std::size_t index = (square.y + kSide / 2) * kSide + square.x + kSide / 2;
    if (seen[index] || walls.clearance_m(place, radius_m) < radius_m) continue;
    seen[index] = true;
    reached.push_back(place);
    for (const glm::ivec2 step : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}})
      squares.push_back(square + step);
  }
  return reached;
}

}  // namespace

TEST_CASE("In random buildings everyone arrives, and no guarantee is broken") {
  const int seed = GENERATE(range(1, 61));
  INFO("seed " << seed);
  all_arrive(random_crowd(random_building(seed), 50, seed), 300);
}

TEST_CASE("In random mazes of blind, single-file passages everyone arrives") {
  const int seed = GENERATE(range(1, 41));
  INFO("seed " << seed);
  const TrialResult result = play(random_crowd(random_maze(seed), 12, seed), 300);
  CHECK(result.last_s() < 300);
  CHECK(std::max(result.audit.deepest_overlap_m, result.audit.deepest_in_wall_m) < 0.002f);
}

TEST_CASE("In random halls everyone with a route arrives, and no guarantee is broken") {
  const int seed = GENERATE(range(1, 41));
  INFO("seed " << seed);
  Trial trial = random_crowd(random_hall(seed), 70, seed);
  const CrowdRun unrouted(trial.floor, trial.people);
  std::vector<CrowdMember> routed;
  for (const std::size_t person : unrouted.present())
    if (unrouted.has_route(person)) routed.push_back(trial.people[person]);
  REQUIRE(routed.size() > 20);
  all_arrive({trial.floor, routed}, 200);
}

TEST_CASE("There is a route wherever a body fits with a centimetre to spare") {
  const int seed = GENERATE(range(1, 13));
  INFO("seed " << seed);
  const Floor floor = random_hall(seed);
  const Crowd crowd(floor, build_waypoint_graph(floor));
  Trial trial{floor};
  Random random(seed);
  scatter(trial, {{-5, -5}, {5, 5}}, 1, {}, random);
  const Vec2 start = trial.people.front().start;
  const std::vector<Vec2> reached = flood_from(start, Walls(floor), kBodyRadiusM + 0.01f);
  int unrouted = 0;
  for (int i = 0; i < 200; ++i)
    unrouted += crowd.route_length_m(start, reached[random.below(reached.size())]) ? 0 : 1;
  CHECK(unrouted == 0);
}

TEST_CASE("A lone walker's route is within 10% of the true shortest path") {
  const int seed = GENERATE(range(1, 61));
  INFO("seed " << seed);
  CHECK(route_ratio(seed % 3 == 0 ? random_maze(seed) : random_building(seed), seed, kBodyRadiusM) ==
        Approx(1.04).margin(0.06));
}

TEST_CASE("A crowd walks the same to the bit on any number of threads") {
  const Trial trial = benchmark_trial(1300, 1);
  const auto positions = [&](unsigned threads) {
    CrowdRun run(trial.floor, trial.people, {.threads = threads});
    while (run.tick() < 150) run.step();
    std::vector<Vec2> all;
    for (const std::size_t person : run.present()) all.push_back(run.crowd().position(run.walker(person)));
    return all;
  };
  const std::vector<Vec2> alone = positions(1);
  CHECK((positions(2) == alone));
  CHECK((positions(3) == alone));
}

TEST_CASE("A tick allocates nothing, even while people replan and go round each other") {
  const Trial trial = random_crowd(random_building(3), 80, 3);
  Crowd crowd(trial.floor, build_waypoint_graph(trial.floor));
  const std::size_t before_adding = allocations();
  for (const CrowdMember& person : trial.people) {
    const WalkerId walker = crowd.add({person.start, 0}, person.radius_m);
    if (person.start_s == 0) crowd.walk_to(walker, {.position = person.goal});
  }
  const std::size_t before = allocations();
  for (int tick = 0; tick < 1200; ++tick) crowd.step();
  const std::size_t after = allocations();
  CHECK(before > before_adding);
  CHECK(after == before);
}

}  // namespace wardsim

// Out of line, or the compiler takes the malloc and free inside for a mismatch.
[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++wardsim::allocations();
  return std::malloc(std::max<std::size_t>(bytes, 1));
}
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  if (void* memory = operator new(bytes, std::nothrow)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
