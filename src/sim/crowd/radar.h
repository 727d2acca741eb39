// The cone radar (Gupta et al., section 3.5): a fan of rays, each a way that the walker could go.
#pragma once

#include <array>

#include "sim/crowd/lanes.h"
#include "sim/crowd/surroundings.h"

namespace wardsim::walking {

constexpr std::size_t kRays = 16;
/// One value a ray. Loops over these have no branches, so that they compile to vector code.
using PerRay = std::array<float, kRays>;

struct Fan {
  PerRay x;
  PerRay y;

  Vec2 ray(std::size_t index) const { return {x[index], y[index]}; }
};

/// How far one can walk along each ray before touching something.
struct Echoes {
  PerRay fixed_m;   ///< Walls and people who stand.
  PerRay people_m;  ///< People with goals, if they keep their velocity.
  PerRay brush;     ///< From 0 to 1: how uncomfortably close the ray passes someone.
};

/// The echoes from the walls alone. Those from beyond `horizon_m` are not wanted.
Echoes sweep_walls(const Fan& fan, const Surroundings& seen, float radius_m, float horizon_m);
/// Adds the people. With a `speed_mps` of 0, everyone is taken to stand still.
void sweep_people(const Fan& fan, const Surroundings& seen, float speed_mps, float horizon_m, Echoes& echoes);

struct Steering {
  Vec2 course{0};
  float speed_mps = 0;
  Vec2 wish{0};          ///< The best way past walls and standing people alone.
  bool avoids = false;   ///< Someone is in the way of the aim.
  bool is_free = false;  ///< Nothing fixed lies on the course.
};

/// The ray that leads nearest to where the aim does, by preference on the right, and a safe speed along it.
Steering steer(const Walker& walker, const Aim& aim, const Surroundings& seen);

}  // namespace wardsim::walking
