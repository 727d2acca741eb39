// The three forms of a component (Liu et al., equations 2 to 6). Points are in the space that the frame leads
// to unless they are called local.
#pragma once

#include <array>
#include <optional>
#include <variant>

#include "model/cleaning/shape.h"

namespace wardsim::cleaning {

/// Convex and anticlockwise, in the plane z = 0, facing +z.
struct Quad {
  std::array<Vec2, 4> corners{};
};

/// About the origin, in the plane z = 0, facing +z.
struct Circle {
  float radius_m = 0;
};

/// The part of a sphere about the origin that is within `flare_rad` of the plane z = 0, facing outwards.
struct Band {
  float radius_m = 0;
  float flare_rad = 0;
};

struct Surface {
  std::variant<Quad, Circle, Band> form;
  Frame frame;

  /// Lays the unit square over it, anticlockwise seen from the front: over a quad from corner 0 with u
  /// towards corner 1, over the square that holds a circle, and round a band with u and across it with v.
  Vec3 point_at(Vec2 uv) const;
  /// The longest way across it along u, and along v.
  Vec2 extent_m() const;
  Vec3 normal_at(Vec3 point) const;
  /// Above the plane or the sphere that it is part of.
  float height_m(Vec3 point) const;
  /// Whether a point of that plane or sphere belongs to it, or is within `margin_m` of doing so.
  bool holds(Vec3 point, float margin_m = 0) const;
  /// How far along the ray its front is met.
  std::optional<float> meeting_m(const Ray& ray) const;
};

/// The local point of a sphere that is `around_rad` from +x towards +y, and `across_rad` towards +z.
Vec3 on_sphere(float radius_m, float around_rad, float across_rad);

}  // namespace wardsim::cleaning
