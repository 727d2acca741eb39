#include "art/people/part.h"

#include <cassert>
#include <limits>
#include <span>

#include <meshoptimizer.h>

#include "art/people/mesh.h"

namespace wardsim::people {
namespace {

constexpr float kHandsBeyondM = 0.33f;  ///< In bind space they hang as low as the hips.

std::uint8_t unit_byte(float share) { return static_cast<std::uint8_t>(meshopt_quantizeUnorm(share, 8)); }

void pack_weights(const Weights& weights, PartVertex& packed) {
  const float total = glm::dot(weights.shares, Vec4(1));
  assert(total > 0);
  std::array order = {0, 1, 2, 3};
  std::ranges::sort(order, std::greater(), [&](int i) { return weights.shares[i]; });
  for (int i = 0; i < 4; ++i) {
    packed.bones[i] = weights.bones[order[i]];
    packed.weights[i] = unit_byte(weights.shares[order[i]] / total);
  }
  packed.weights[0] = 255 - packed.weights[1] - packed.weights[2] - packed.weights[3];
}

PartVertex packed_vertex(const Vertex& vertex) {
  const Paint& paint = vertex.paint;
  const Vec3 tint = glm::sqrt(glm::max(paint.tint, 0.f) / 2.f);
  const Vec3 normal = vertex.normal / 2.f + 0.5f;
  PartVertex packed{
      .position = vertex.position,
      .normal = {unit_byte(normal.x), unit_byte(normal.y), unit_byte(normal.z), unit_byte(vertex.openness)},
      .tint = {unit_byte(tint.r), unit_byte(tint.g), unit_byte(tint.b), unit_byte(paint.gloss)},
      .dyes = {static_cast<std::uint8_t>(paint.dye), static_cast<std::uint8_t>(paint.second),
               unit_byte(paint.second_share), unit_byte(paint.flat)}};
  pack_weights(vertex.weights, packed);
  return packed;
}

PartMorphs packed_morphs(const Vertex& vertex) {
  PartMorphs packed{};
  for (std::size_t morph = 0; morph < kMorphCount; ++morph)
    for (int axis = 0; axis < 3; ++axis)
      packed[morph][axis] =
          static_cast<std::int16_t>(meshopt_quantizeSnorm(vertex.morphs[morph][axis] / kLongestMorphM, 16));
  return packed;
}

/// Neighbours together, so that a vertex is seldom shaded twice.
void order_for_cache(std::span<Triangle> triangles, std::size_t vertex_count) {
  if (triangles.empty()) return;
  meshopt_optimizeVertexCache(triangles[0].data(), triangles[0].data(), triangles.size() * 3, vertex_count);
}

}  // namespace

Part finished(Mesh mesh, float legs_below_m) {
  const auto legs = std::ranges::partition(mesh.triangles, [&](const Triangle& triangle) {
    const Vec3 middle = (mesh.vertices[triangle[0]].position + mesh.vertices[triangle[1]].position +
                         mesh.vertices[triangle[2]].position) /
                        3.f;
    return middle.y >= legs_below_m || std::abs(middle.x) > kHandsBeyondM;
  });
  order_for_cache({mesh.triangles.begin(), legs.begin()}, mesh.vertices.size());
  order_for_cache(legs, mesh.vertices.size());
  mesh.drop_unused_vertices();
  assert(mesh.vertices.size() <= std::numeric_limits<std::uint16_t>::max());

  Part part{.indices_above_legs = static_cast<std::uint32_t>(3 * (mesh.triangles.size() - legs.size()))};
  for (const Triangle& triangle : mesh.triangles)
    part.indices.insert(part.indices.end(), triangle.begin(), triangle.end());
  for (const Vertex& vertex : mesh.vertices) {
    part.vertices.push_back(packed_vertex(vertex));
    part.morphs.push_back(packed_morphs(vertex));
  }
  if (std::ranges::all_of(part.morphs, [](const PartMorphs& morphs) { return morphs == PartMorphs{}; }))
    part.morphs = std::vector<PartMorphs>();
  return part;
}

}  // namespace wardsim::people
