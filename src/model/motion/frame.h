// Rigid transforms, and the easing that every blend here uses.
#pragma once

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include "base/geometry.h"
#include "model/motion/skeleton.h"

namespace wardsim::motion {

using Quat = glm::quat;

constexpr Quat kUnturned{1, 0, 0, 0};

/// Positive tips +y towards +z: a bow.
inline Quat about_x(float angle_rad) { return glm::angleAxis(angle_rad, Vec3(1, 0, 0)); }
/// Positive turns to the left.
inline Quat about_y(float angle_rad) { return glm::angleAxis(angle_rad, Vec3(0, 1, 0)); }
/// Positive raises the left side.
inline Quat about_z(float angle_rad) { return glm::angleAxis(angle_rad, Vec3(0, 0, 1)); }

/// The turn that takes y to `y`, and z as near to `z_hint` as can be.
inline Quat aimed(Vec3 y, Vec3 z_hint) { return glm::quat_cast(frame_at(Vec3(0), y, z_hint)); }

/// Unchanged for the left side, mirrored for the right.
inline Vec3 sided(Vec3 v, Side side) { return {v.x * sign_of(side), v.y, v.z}; }
inline Quat sided(const Quat& q, Side side) { return {q.w, q.x, q.y * sign_of(side), q.z * sign_of(side)}; }

/// A turn and then a shift.
struct Frame {
  Vec3 position{0};
  Quat rotation = kUnturned;

  /// The turn that leaves `pivot` where it is.
  static Frame about(Vec3 pivot, const Quat& turn) { return {pivot - turn * pivot, turn}; }
  static Frame of(const Mat4& rigid) { return {Vec3(rigid[3]), glm::quat_cast(rigid)}; }

  Vec3 operator*(Vec3 point) const { return position + rotation * point; }
  Frame operator*(const Frame& inner) const { return {*this * inner.position, rotation * inner.rotation}; }

  Frame inverse() const {
    const Quat back = glm::conjugate(rotation);
    return {back * -position, back};
  }

  Mat4 matrix(float scale = 1) const {
    const glm::mat3 axes = glm::mat3_cast(rotation) * scale;
    return {glm::vec4(axes[0], 0), glm::vec4(axes[1], 0), glm::vec4(axes[2], 0),
            glm::vec4(position * scale, 1)};
  }
};

inline Frame sided(const Frame& frame, Side side) {
  return {sided(frame.position, side), sided(frame.rotation, side)};
}

inline Frame blend(const Frame& from, const Frame& to, float share) {
  return {glm::mix(from.position, to.position, share), glm::slerp(from.rotation, to.rotation, share)};
}

/// From 0 at `from` to 1 at `to`, starting and ending gently.
inline float ease(float from, float to, float value) {
  const float t = std::clamp((value - from) / (to - from), 0.f, 1.f);
  return t * t * (3 - 2 * t);
}

/// The share of the way to its goal that something covers in `dt_s`, if it lags by `lag_s`.
inline float catch_up(float dt_s, float lag_s) { return 1 - std::exp(-dt_s / lag_s); }

}  // namespace wardsim::motion
