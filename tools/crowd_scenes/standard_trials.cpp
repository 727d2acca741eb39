#include "crowd_scenes/standard_trials.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "model/floor/graph_builder.h"

namespace wardsim {
namespace {

constexpr float kRingInnerM = 7;
constexpr float kRingOuterM = 9;
constexpr float kFreeSpeedMps = 1.34f;

Floor ring_floor() {
  constexpr int kSides = 48;
  FloorPart part{.holes = {{}}};
  for (int i = 0; i < kSides; ++i) {
    part.outline.push_back(direction_of(2 * kPi * i / kSides) * kRingOuterM);
    part.holes.front().push_back(direction_of(-2 * kPi * i / kSides) * kRingInnerM);
  }
  return {{part}};
}

/// Evenly along the ring, and in turn across it, which fits far more people than scattering does.
Placement ring_start(int person, int count, Random& random) {
  const float angle_rad = 2 * kPi * person / count;
  const float across_m = 0.28f + 0.48f * (person * 2 % 4 + person / 2 % 2) + random.between(-0.02f, 0.02f);
  return {direction_of(angle_rad) * (kRingInnerM + across_m), angle_rad + kPi / 2};
}

/// A few metres on, at the same distance from the middle.
Goal further_round(Vec2 position) {
  const float radius_m = std::clamp(glm::length(position), kRingInnerM + 0.4f, kRingOuterM - 0.3f);
  return {.position = direction_of(heading_of(position) + 0.45f) * radius_m, .speed_mps = kFreeSpeedMps};
}

}  // namespace

Trial corridor_trial() {
  return {floor_of("POLYGON ((-1 0, 42 0, 42 2, -1 2, -1 0))"),
          {{.start = {0, 1}, .goal = {40 + kLeavingRadiusM, 1}, .speed_mps = 1.33f}}};
}

Trial premovement_trial(std::uint64_t seed) {
  Trial trial{floor_of("POLYGON ((0 0, 8 0, 8 2, 10 2, 10 3, 8 3, 8 5, 0 5, 0 0))")};
  Random random(seed, "premovement");
  for (int i = 1; i <= 10; ++i)
    scatter(trial, {{0, 0}, {7, 5}}, 1, {.goal = {9.5f, 2.5f}, .start_s = 10. * i}, random);
  return trial;
}

Trial corner_trial(std::uint64_t seed) {
  Trial trial{floor_of("POLYGON ((0 0, 12 0, 12 12, 10 12, 10 2, 0 2, 0 0))")};
  Random random(seed, "corner");
  scatter(trial, {{0, 0}, {6, 2}}, 20, {.goal = {11, 11.5f}}, random);
  return trial;
}

Trial door_trial(float width_m, std::uint64_t seed) {
  Trial trial{floor_of(fmt::format(
      "POLYGON ((0 0, 8 0, 8 {0}, 8.3 {0}, 8.3 0, 12 0, 12 5, 8.3 5, 8.3 {1}, 8 {1}, 8 5, 0 5, 0 0))",
      2.5f - width_m / 2, 2.5f + width_m / 2))};
  Random random(seed, "door");
  scatter(trial, {{0, 0}, {7.8f, 5}}, 100, {.goal = {11, 2.5f}}, random);
  return trial;
}

Trial counterflow_trial(int against, std::uint64_t seed) {
  Trial trial{
      floor_of("POLYGON ((0 0, 10 0, 10 4, 20 4, 20 0, 30 0, 30 10, 20 10, 20 6, 10 6, 10 10, 0 10, 0 0))")};
  Random random(seed, "counterflow");
  scatter(trial, {{0, 0}, {9, 10}}, 100, {.goal = {28, 5}}, random);
  scatter(trial, {{21, 0}, {30, 10}}, against, {.goal = {2, 5}}, random);
  return trial;
}

Trial passage_trial(bool slow_and_wide, std::uint64_t seed) {
  const Vec2 goal(22, 2.5f);
  Trial trial{
      floor_of(
          "POLYGON ((0 0, 6 0, 6 1.75, 18 1.75, 18 0, 24 0, 24 5, 18 5, 18 3.25, 6 3.25, 6 5, 0 5, 0 0))"),
      {{.start = {6, 2.5f},
        .goal = goal,
        .speed_mps = slow_and_wide ? 0.8f : 1.3f,
        .radius_m = slow_and_wide ? 0.4f : kBodyRadiusM}}};
  Random random(seed, "passage");
  scatter(trial, {{1, 0}, {5.2f, 5}}, 24, {.goal = goal}, random);
  return trial;
}

Trial benchmark_trial(int people, std::uint64_t seed) {
  constexpr Vec2 kSize(66.7f, 3);
  Trial trial;
  Random random(seed, "benchmark");
  for (int first = 0; first < people; first += kPeoplePerCorridor) {
    const Vec2 low(-kSize.x / 2, (first - people / 2.f) * 0.04f);
    const Vec2 high = low + kSize;
    Trial corridor{{{{.outline = {low, {high.x, low.y}, high, {low.x, high.y}}}}}};
    scatter(corridor, {low, high}, std::min(kPeoplePerCorridor, people - first), {}, random);
    for (CrowdMember& person : corridor.people) {
      person.goal = {trial.people.size() % 2 == 0 ? high.x - 1 : low.x + 1, person.start.y};
      trial.people.push_back(person);
    }
    trial.floor.parts.push_back(corridor.floor.parts.front());
  }
  return trial;
}

RingResult walk_ring(float persons_per_m2, std::uint64_t seed) {
  constexpr int kWarmUpTicks = 15 * kTicksPerSecond;
  constexpr int kMeasuredTicks = 20 * kTicksPerSecond;
  const Floor floor = ring_floor();
  const int count = static_cast<int>(
      std::lround(persons_per_m2 * kPi * (kRingOuterM * kRingOuterM - kRingInnerM * kRingInnerM)));
  Crowd crowd(floor, build_waypoint_graph(floor));
  Random random(seed, "ring");
  std::vector<Sighting> sightings;
  for (int person = 0; person < count; ++person) {
    const Placement start = ring_start(person, count, random);
    sightings.push_back({crowd.add(start).index(), start, kBodyRadiusM, kFreeSpeedMps});
  }
  RingResult result{.audit = Audit(floor, sightings.size(), 2)};
  double along_m = 0;
  for (int tick = 0; tick < kWarmUpTicks + kMeasuredTicks; ++tick) {
    for (const Sighting& sighting : sightings) {
      const WalkerId walker(sighting.person);
      if (crowd.remaining_m(walker) < 3) crowd.walk_to(walker, further_round(sighting.placement.position));
    }
    crowd.step();
    for (Sighting& sighting : sightings) {
      const Vec2 before = sighting.placement.position;
      sighting.placement = crowd.placement(WalkerId(sighting.person));
      if (tick >= kWarmUpTicks)
        along_m += cross(glm::normalize(before), sighting.placement.position - before);
    }
    result.audit.watch(sightings);
  }
  result.speed_mps = static_cast<float>(along_m / count / to_seconds(kMeasuredTicks));
  return result;
}

float weidmann_mps(float persons_per_m2) {
  return kFreeSpeedMps * (1 - std::exp(-1.913f * (1 / persons_per_m2 - 1 / 5.4f)));
}

}  // namespace wardsim
