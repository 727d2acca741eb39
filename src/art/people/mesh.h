// A skinned mesh while it is being made, and the ways to move and combine one.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "art/people/field.h"
#include "art/people/palette.h"
#include "art/people/part.h"
#include "model/motion/skeleton.h"

namespace wardsim::people {

/// The four bones with the strongest hold on a vertex. The shares need not sum to 1.
struct Weights {
  std::array<std::uint8_t, 4> bones{};
  Vec4 shares{0};

  void add(int bone, float share);
  void add(const Weights& others, float share);
  Mat4 matrix(const Bones& pose) const;
};

/// The colour is tint x (dye, with a share of the second dye).
struct Paint {
  Dye dye = Dye::White;
  Vec3 tint{1};
  float gloss = 0;
  float flat = 0;  ///< How far it ignores shading, as the white of an eye must.
  Dye second = Dye::White;
  float second_share = 0;
};

inline Paint plain(Srgb colour, float gloss = 0) { return {Dye::White, linear(colour), gloss}; }
inline Paint dyed(Dye dye, float brightness = 1) { return {dye, Vec3(brightness)}; }

struct Vertex {
  Vec3 position{0};
  Vec3 normal = kZ;
  Paint paint;
  Weights weights;
  std::array<Vec3, kMorphCount> morphs{};  ///< How far each moves it.
  float openness = 1;                      ///< The share of light that its surroundings let through.
  float ray_lift_m = 0;                    ///< See OcclusionBaker.
};

/// The dyes are those of `a`.
Vertex between(const Vertex& a, const Vertex& b, float share);

using Triangle = std::array<std::uint32_t, 3>;

/// Triangles run anticlockwise, seen from outside.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<Triangle> triangles;

  void add(const Mesh& other);
  void drop_unused_vertices();
};

/// At near and at mid detail. The farthest is lofted instead: see far_figure.h.
using NearAndMid = std::array<Mesh, 2>;
constexpr std::array<Detail, 2> kSculptedDetails = {Detail::Near, Detail::Mid};

Mat4 shift(Vec3 by);
Mat4 turn(float degrees, Vec3 axis);
Mat4 stretch(Vec3 by);
inline Vec3 carried(const Mat4& by, Vec3 p) { return {by * Vec4(p, 1)}; }

Mesh moved(Mesh mesh, const Mat4& by);
/// Mirrored in x, and hung on the bones of the other side.
Mesh mirrored(const Mesh& mesh);
Mesh both_sides(Mesh left);
/// Along its normals.
Mesh lifted(Mesh mesh, float by_m);
Mesh inside_out(Mesh mesh);
Mesh painted(Mesh mesh, const Paint& paint);
Mesh rigid(Mesh mesh, int bone);
Mesh with_ray_lift(Mesh mesh, float lift_m);
/// Without the triangles whose corners are all `hidden`.
Mesh without(Mesh mesh, const std::function<bool(Vec3)>& hidden);
/// `rest`, with one morph that carries it to `target`, whose vertices must match its own one for one.
Mesh morphing(Mesh rest, Morph morph, const Mesh& target);

}  // namespace wardsim::people
