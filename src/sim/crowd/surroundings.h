// What a walker sees when it looks round.
#pragma once

#include <vector>

#include "model/floor/walls.h"
#include "sim/crowd/body.h"
#include "sim/crowd/walker.h"

namespace wardsim::walking {

constexpr float kRadarRangeM = 3;
constexpr float kWallSightM = 2.5f;
/// With this many people walking in sight, one is in a throng.
constexpr int kThrong = 4;

/// All that a tick reads. Nothing writes to it while walkers decide and move.
struct Scene {
  explicit Scene(const Floor& floor);

  Walls walls;
  WallIndex walls_in_sight;
  Bodies bodies;
  float closing_m = 0;  ///< The most that anyone moves in this tick.
  std::int32_t tick = 0;
};

struct Neighbour {
  const Body* body = nullptr;
  BodyIndex index = kNobody;
  Vec2 offset{0};
  float distance_m = 0;
  float touching_m = 0;  ///< The distance at which the two touch.

  float gap_m() const { return distance_m - touching_m; }
};

/// With the walker at the origin. One is reused for walker after walker.
struct Surroundings {
  Surroundings();

  /// Also renews the walker's gaps, and shortens its radar in a throng so that it sees about a dozen people.
  void look(BodyIndex self, Walker& walker, const Scene& scene);

  bool walls_obstruct(const Segment& line, float radius_m) const;
  bool standers_obstruct(const Segment& line) const;

  std::vector<Wall> walls;  ///< Those that face the walker.
  std::vector<Neighbour> people;
  int walking = 0;  ///< How many of `people` have goals.
  int oncoming =
      0;  ///< How many of those are ahead, want to come this way, and are not in a lane of their own.
};

}  // namespace wardsim::walking
