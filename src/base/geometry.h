// Geometry on the floor plan, and how the plan lies in 3D.
//
// Plan: metres, x east, y north; a heading is in radians, anticlockwise from east.
// World: metres, right-handed, Y up; plan (x, y) is world (x, height, -y).
// Model: a person or a fixture faces +Z with Y up, so +X is its own left. Wall-mounted things have their back
// at z = 0. The origin is always on the floor.
#pragma once

#include <numbers>
#include <optional>
#include <span>
#include <vector>

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace wardsim {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Mat4 = glm::mat4;

constexpr float kPi = std::numbers::pi_v<float>;
/// Steps of this spread evenly round a circle, however many are taken.
constexpr float kGoldenAngleRad = 2.39996f;

/// Positive if `b` points to the left of `a`.
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline Vec2 left_of(Vec2 v) { return {-v.y, v.x}; }
Vec2 direction_of(float heading_rad);
float heading_of(Vec2 direction);
/// The same angle, from -pi to pi.
float wrap_angle(float angle_rad);
/// The short way round.
float mix_angles(float from_rad, float to_rad, float share);

inline Vec3 to_world(Vec2 plan, float height_m) { return {plan.x, height_m, -plan.y}; }
inline Vec2 to_plan(Vec3 world) { return {world.x, -world.z}; }

/// Where something stands and which way it faces.
struct Placement {
  Vec2 position{0};
  float heading_rad = 0;

  /// From a plan whose +x is this heading, such as a room type's, to the ward's plan.
  Vec2 apply(Vec2 local) const;
  Placement apply(const Placement& local) const;
  /// apply() for world points.
  Mat4 plan_to_world() const;
  /// From the model space of a person or fixture that stands here.
  Mat4 model_to_world() const;
  Vec3 model_to_world(Vec3 point) const;
};

/// `share` of the way from one to the other.
Placement blend(const Placement& from, const Placement& to, float share);

struct Segment {
  Vec2 a{0};
  Vec2 b{0};

  Vec2 middle() const { return (a + b) * 0.5f; }
  float length() const { return glm::distance(a, b); }
  Vec2 direction() const { return glm::normalize(b - a); }
};

Vec2 closest_point(const Segment& segment, Vec2 point);
float distance_to(const Segment& segment, Vec2 point);
/// How far along `first` the two meet, from 0 to 1. Parallel segments do not meet.
std::optional<float> intersection(const Segment& first, const Segment& second);

/// The corners of a closed ring; the first is not repeated.
using Polygon = std::vector<Vec2>;

/// From corner `index` to the next.
inline Segment edge_of(std::span<const Vec2> ring, std::size_t index) {
  return {ring[index], ring[(index + 1) % ring.size()]};
}
/// Positive if anticlockwise.
float signed_area(std::span<const Vec2> ring);
bool contains(std::span<const Vec2> ring, Vec2 point);

struct Bounds {
  Vec2 low{0};
  Vec2 high{0};
};

/// `points` must not be empty.
Bounds bounds_of(std::span<const Vec2> points);

}  // namespace wardsim
