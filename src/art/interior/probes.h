// The light in the air of a ward, for things that move through it.
#pragma once

#include <array>
#include <tuple>
#include <vector>

#include "base/geometry.h"

namespace wardsim::interior {

/// The linear light on a matt surface that faces +x, -x, +y, -y, +z and -z of the world. Its colour on the
/// screen is tone_map(albedo * light), as for everything in the ward.
struct AmbientCube {
  std::array<Vec3, 6> sides{};

  /// The three sides that a unit normal leans towards, weighted by its squared components.
  Vec3 facing(Vec3 normal) const;
};

/// Ambient cubes on a regular grid over the plan, at a few heights.
struct Probes {
  static constexpr std::array kHeightsM{0.35f, 1.05f, 1.75f};
  static constexpr float kCellM = 0.5f;

  Vec2 origin{0};  ///< On the plan: the first probe.
  int columns = 0;
  int rows = 0;
  std::vector<AmbientCube> cubes;  ///< By row, then column, then height.

  /// Blends the probes round a world point. Beyond the grid, the nearest serve.
  AmbientCube light_at(Vec3 point) const;

  static auto fields(auto& self) { return std::tie(self.origin, self.columns, self.rows, self.cubes); }
};

}  // namespace wardsim::interior
