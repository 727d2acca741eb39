#include "crowd_scenes/random_trials.h"

#include <cmath>
#include <limits>
#include <string>

#include <fmt/format.h>

#include "crowd_scenes/shortest_walk.h"

namespace wardsim {
namespace {

std::string ring_text(const Polygon& ring, const Placement& placement) {
  std::string text;
  for (const Vec2 corner : ring) {
    const Vec2 placed = placement.apply(corner);
    text += fmt::format("{}{:.4f} {:.4f}", text.empty() ? "(" : ", ", placed.x, placed.y);
  }
  return text + ")";
}

Polygon rectangle(Vec2 low, Vec2 high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

Vec2 random_point(const Bounds& box, Random& random) {
  const float x = random.between(box.low.x, box.high.x);
  return {x, random.between(box.low.y, box.high.y)};
}

Polygon random_star(Vec2 centre, float least_m, float most_m, int corners, Random& random) {
  Polygon ring;
  for (int i = 0; i < corners; ++i) {
    const Vec2 outward = direction_of(2 * kPi * (i + random.between(0, 0.45f)) / corners);
    ring.push_back(centre + outward * random.between(least_m, most_m));
  }
  return ring;
}

/// Through the wall beyond `room` along `axis`: 0 for east, 1 for north.
Polygon random_doorway(const Bounds& room, int axis, float wall_m, Random& random) {
  const float width_m = random.between(0.6f, 1.5f);
  Vec2 low = room.high - 0.01f;
  Vec2 high = room.high + wall_m + 0.01f;
  low[1 - axis] = random.between(room.low[1 - axis], room.high[1 - axis] - width_m);
  high[1 - axis] = low[1 - axis] + width_m;
  return rectangle(low, high);
}

}  // namespace

Floor random_building(std::uint64_t seed) {
  constexpr int kColumns = 4;
  constexpr int kRows = 3;
  Random random(seed, "building");
  const Placement placement{.heading_rad = random.between(0, 2 * kPi)};
  const Vec2 size = random_point({{3, 2}, {6, 5}}, random);
  const float wall_m = random.chance(0.25) ? random.between(0.5f, 3) : random.between(0.05f, 0.3f);
  std::string text;
  for (int i = 0; i < kColumns * kRows; ++i) {
    const int column = i % kColumns;
    const int row = i / kColumns;
    const Vec2 low = Vec2(column, row) * (size + wall_m);
    const Bounds room{low, low + size};
    text += "POLYGON (" + ring_text(rectangle(room.low, room.high), placement);
    if (size.y > 3 && random.chance(0.5))
      text += ", " + ring_text(random_star(low + size / 2.f, 0.3f, 0.8f, 4, random), placement);
    text += ")\n";
    // Each room but the last has a door east or north, which joins them all; some have both.
    const bool may_go_east = column + 1 < kColumns;
    const bool may_go_north = row + 1 < kRows;
    const bool east = may_go_east && (!may_go_north || random.chance(0.6));
    const bool north = may_go_north && (!east || random.chance(0.4));
    if (east) text += "POLYGON (" + ring_text(random_doorway(room, 0, wall_m, random), placement) + ")\n";
    if (north) text += "POLYGON (" + ring_text(random_doorway(room, 1, wall_m, random), placement) + ")\n";
  }
  return floor_of(text);
}

Floor random_maze(std::uint64_t seed) {
  constexpr int kSide = 5;
  constexpr float kPitchM = 2;
  Random random(seed, "maze");
  const Placement placement{.heading_rad = random.between(0, 2 * kPi)};
  std::string text = fmt::format("POLYGON ({})", ring_text(rectangle({-3, -3}, {0.5f, 0.5f}), placement));
  for (int i = 1; i < kSide * kSide; ++i) {
    const Vec2 here = Vec2(i % kSide, i / kSide) * kPitchM;
    const bool goes_west = here.x > 0 && (here.y == 0 || random.chance(0.5));
    const Vec2 there = here - (goes_west ? Vec2(kPitchM, 0) : Vec2(0, kPitchM));
    const float half_m = random.between(0.31f, 0.5f);
    text += fmt::format("POLYGON ({})", ring_text(rectangle(there - half_m, here + half_m), placement));
  }
  return floor_of(text);
}

Floor random_hall(std::uint64_t seed) {
  Random random(seed, "hall");
  std::string text = "POLYGON (" + ring_text(random_star({0, 0}, 5, 12, 14, random), {});
  for (int i = 0; i < 14; ++i) {
    const Vec2 centre = random_point({{-7, -7}, {7, 7}}, random);
    text += ", " + ring_text(random_star(centre, 0.3f, 1.8f, 3 + i % 4, random), {});
  }
  return floor_of(text + ")");
}

Trial random_crowd(const Floor& floor, int people, std::uint64_t seed) {
  Random random(seed, "crowd");
  Polygon corners;
  for (const FloorPart& part : floor.parts)
    corners.insert(corners.end(), part.outline.begin(), part.outline.end());
  const Bounds box = bounds_of(corners);
  Trial trial{floor};
  Trial goals{floor};
  for (int i = 0; i < people; ++i) {
    goals.people.clear();
    scatter(goals, box, 1, {.radius_m = 0.3f}, random);
    CrowdMember person{.goal = goals.people.front().start, .speed_mps = random.between(0.7f, 1.8f)};
    if (random.chance(0.3)) person.start_s = random.between(0, 20);
    if (random.chance(0.3)) person.radius_m = random.between(0.18f, 0.27f);
    scatter(trial, box, 1, person, random);
  }
  return trial;
}

float route_ratio(const Floor& floor, std::uint64_t seed, float against_radius_m) {
  for (Random seeds(seed, "route");;) {
    Trial trial = random_crowd(floor, 1, seeds.bits());
    CrowdMember& person = trial.people.front();
    person.radius_m = kBodyRadiusM;
    const float shortest_m = shortest_walk_m(floor, person.start, person.goal, against_radius_m);
    if (shortest_m < 5 || std::isinf(shortest_m)) continue;
    const TrialResult result = play(trial, 600);
    return std::isinf(result.last_s()) ? std::numeric_limits<float>::infinity()
                                       : (result.audit.of(0).walked_m + kLeavingRadiusM) / shortest_m;
  }
}

}  // namespace wardsim
