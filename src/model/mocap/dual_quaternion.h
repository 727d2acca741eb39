// Rigid displacements as unit dual quaternions, in double precision.
#pragma once

#include <cmath>

#include <glm/gtc/quaternion.hpp>

namespace wardsim::mocap {

using Vec3d = glm::dvec3;
using Mat3d = glm::dmat3;
using Quatd = glm::dquat;

/// The turn about `vector` by its length in radians.
inline Quatd turn_by(Vec3d vector) {
  const double angle_rad = glm::length(vector);
  return angle_rad < 1e-12 ? Quatd(1, 0, 0, 0) : glm::angleAxis(angle_rad, vector / angle_rad);
}

/// Undoes turn_by(), the short way round.
inline Vec3d vector_of(const Quatd& turn) {
  const Vec3d along = Vec3d(turn.x, turn.y, turn.z) * std::copysign(1.0, turn.w);
  const double sine = glm::length(along);
  return sine < 1e-12 ? Vec3d(0) : along * (2 * std::atan2(sine, std::abs(turn.w)) / sine);
}

struct DualQuat {
  Quatd real{1, 0, 0, 0};
  Quatd dual{0, 0, 0, 0};

  /// A turn, and then a shift.
  static DualQuat of(const Quatd& turn, Vec3d shift) { return {turn, Quatd(0, shift) * turn * 0.5}; }
  /// What a joint does: the turn that leaves `centre` where it is.
  static DualQuat about(Vec3d centre, const Quatd& turn) { return of(turn, centre - turn * centre); }

  Vec3d shift() const {
    const Quatd half = dual * glm::conjugate(real);
    return 2.0 * Vec3d(half.x, half.y, half.z);
  }
  DualQuat inverse() const { return {glm::conjugate(real), glm::conjugate(dual)}; }
  DualQuat operator*(const DualQuat& inner) const {
    return {real * inner.real, real * inner.dual + dual * inner.real};
  }
  Vec3d operator*(Vec3d point) const { return real * point + shift(); }
};

inline DualQuat blend(const DualQuat& from, const DualQuat& to, double share) {
  return DualQuat::of(glm::slerp(from.real, to.real, share), glm::mix(from.shift(), to.shift(), share));
}

}  // namespace wardsim::mocap
