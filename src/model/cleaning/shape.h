// The solids that a piece of equipment is made of. The same shapes are drawn and stop the tool's ray.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/geometry.h"

namespace wardsim::cleaning {

struct Ray {
  Vec3 from{0};
  Vec3 direction{0, 0, -1};  ///< Of unit length.

  Vec3 at(float length_m) const { return from + direction * length_m; }
};

/// The most that any of the first `reach_m` of a ray moves between these two.
inline float sweep_m(const Ray& a, const Ray& b, float reach_m) {
  return glm::distance(a.from, b.from) + reach_m * glm::distance(a.direction, b.direction);
}

/// Metres, turned and moved but never scaled.
struct Frame {
  Mat4 matrix{1};

  Vec3 point(Vec3 local) const { return matrix * glm::vec4(local, 1); }
  Vec3 direction(Vec3 local) const { return matrix * glm::vec4(local, 0); }
  Vec3 local_point(Vec3 outer) const { return local_direction(outer - Vec3(matrix[3])); }
  Vec3 local_direction(Vec3 outer) const { return glm::vec4(outer, 0) * matrix; }
};

// Each form is centred on its frame's origin, and those with an axis have it along z.

struct Box {
  Vec3 size{0};
  float bevel_m = 0;  ///< The radius of its edges.
};

struct Cylinder {
  float radius_m = 0;
  float length_m = 0;
};

/// All within `radius_m` of a path. One point makes a ball.
struct Tube {
  std::vector<Vec3> path;  ///< Its bends have been rounded already.
  float radius_m = 0;
};

/// A torus.
struct Hoop {
  float radius_m = 0;  ///< To the middle of its tube.
  float tube_radius_m = 0;
};

/// The slice of a ball between z = -width/2 and width/2, bored through along z. Its tread is a Band.
struct Tyre {
  float radius_m = 0;
  float width_m = 0;
  float bore_radius_m = 0;
};

/// Turned about y, unlike the rest.
struct Lathe {
  std::vector<Vec2> profile;  ///< Radius and height, from the base outwards and up.
};

struct Material {
  Vec3 colour{0.8f};  ///< Gamma-encoded, from 0 to 1.
  float gloss = 0.3f;
  bool glows = false;
  bool grain = false;  ///< Of wood.
};

struct Shape {
  std::variant<Box, Cylinder, Tube, Hoop, Tyre, Lathe> form;
  Frame frame;
  Material material;
  bool electronic = false;  ///< It must not be sprayed.
};

/// Negative inside. Never more than the true distance.
float signed_distance_m(const Shape& shape, Vec3 point);
/// Of a ball about the frame's origin that holds it all.
float bounding_radius_m(const Shape& shape);
/// How far along the ray it is first met, if within `reach_m`.
std::optional<float> first_meeting_m(const Shape& shape, const Ray& ray, float reach_m);
/// Outward, at a point on or near it.
Vec3 normal_at(const Shape& shape, Vec3 point);

}  // namespace wardsim::cleaning
