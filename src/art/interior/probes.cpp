#include "art/interior/probes.h"

#include <algorithm>

#include <glm/common.hpp>

namespace wardsim::interior {

Vec3 AmbientCube::facing(Vec3 normal) const {
  Vec3 light(0);
  for (int axis = 0; axis < 3; ++axis)
    light += sides[2 * axis + (normal[axis] < 0 ? 1 : 0)] * normal[axis] * normal[axis];
  return light;
}

AmbientCube Probes::light_at(Vec3 point) const {
  constexpr int kLevels = kHeightsM.size();
  const glm::ivec3 last(columns - 1, rows - 1, kLevels - 1);
  const Vec3 cell((to_plan(point) - origin) / kCellM,
                  (point.y - kHeightsM[0]) / (kHeightsM[1] - kHeightsM[0]));
  const Vec3 within = glm::clamp(cell, Vec3(0), Vec3(last));
  const glm::ivec3 low(within);
  AmbientCube blend;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::ivec3 step(corner % 2, corner / 2 % 2, corner / 4);
    const glm::ivec3 at = glm::min(low + step, last);
    const Vec3 share = 1.f - glm::abs(within - Vec3(low + step));
    const AmbientCube& cube = cubes[(at.y * columns + at.x) * kLevels + at.z];
    for (std::size_t side = 0; side < cube.sides.size(); ++side)
      blend.sides[side] += cube.sides[side] * (share.x * share.y * share.z);
  }
  return blend;
}

}  // namespace wardsim::interior
