#include "art/people/mesh.h"

#include <cassert>

#include <glm/ext/matrix_transform.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <meshoptimizer.h>

namespace wardsim::people {
namespace {

int mirror_bone(int bone) {
  if (bone == eye_bone(Side::Left)) return eye_bone(Side::Right);
  if (bone == eye_bone(Side::Right)) return eye_bone(Side::Left);
  if (bone < kFirstLimbBone) return bone;
  return bone < kFirstLimbBone + kBonesPerSide ? bone + kBonesPerSide : bone - kBonesPerSide;
}

void reverse_winding(Mesh& mesh) {
  for (Triangle& triangle : mesh.triangles) std::swap(triangle[0], triangle[1]);
}

}  // namespace

void Weights::add(int bone, float share) {
  int weakest = 0;
  for (int i = 0; i < 4; ++i) {
    if (bones[i] == bone) {
      shares[i] += share;
      return;
    }
    if (shares[i] < shares[weakest]) weakest = i;
  }
  if (share <= shares[weakest]) return;
  bones[weakest] = static_cast<std::uint8_t>(bone);
  shares[weakest] = share;
}

void Weights::add(const Weights& others, float share) {
  for (int i = 0; i < 4; ++i) add(others.bones[i], others.shares[i] * share);
}

Mat4 Weights::matrix(const Bones& pose) const {
  Mat4 sum(0);
  for (int i = 0; i < 4; ++i) sum += pose[bones[i]] * shares[i];
  return sum / glm::dot(shares, Vec4(1));
}

Vertex between(const Vertex& a, const Vertex& b, float share) {
  Vertex mixed = a;
  mixed.position = glm::mix(a.position, b.position, share);
  mixed.normal = glm::normalize(glm::mix(a.normal, b.normal, share) + 1e-9f);
  mixed.paint.tint = glm::mix(a.paint.tint, b.paint.tint, share);
  mixed.paint.second_share = blend(a.paint.second_share, b.paint.second_share, share);
  mixed.weights.shares *= 1 - share;
  mixed.weights.add(b.weights, share);
  for (std::size_t i = 0; i < kMorphCount; ++i) mixed.morphs[i] = glm::mix(a.morphs[i], b.morphs[i], share);
  return mixed;
}

void Mesh::add(const Mesh& other) {
  const auto first = static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  for (const auto& [a, b, c] : other.triangles) triangles.push_back({first + a, first + b, first + c});
}

void Mesh::drop_unused_vertices() {
  vertices.resize(triangles.empty() ? 0
                                    : meshopt_optimizeVertexFetch(vertices.data(), triangles[0].data(),
                                                                  triangles.size() * 3, vertices.data(),
                                                                  vertices.size(), sizeof(Vertex)));
  vertices.shrink_to_fit();
}

Mat4 shift(Vec3 by) { return glm::translate(Mat4(1), by); }
Mat4 turn(float degrees, Vec3 axis) { return glm::rotate(Mat4(1), glm::radians(degrees), axis); }
Mat4 stretch(Vec3 by) { return glm::scale(Mat4(1), by); }

Mesh moved(Mesh mesh, const Mat4& by) {
  const glm::mat3 for_offsets(by);
  const glm::mat3 for_normals = glm::transpose(glm::inverse(for_offsets));
  for (Vertex& vertex : mesh.vertices) {
    vertex.position = carried(by, vertex.position);
    vertex.normal = glm::normalize(for_normals * vertex.normal);
    for (Vec3& morph : vertex.morphs) morph = for_offsets * morph;
  }
  if (glm::determinant(for_offsets) < 0) reverse_winding(mesh);
  return mesh;
}

Mesh mirrored(const Mesh& mesh) {
  Mesh image = moved(mesh, stretch({-1, 1, 1}));
  for (Vertex& vertex : image.vertices)
    for (std::uint8_t& bone : vertex.weights.bones) bone = static_cast<std::uint8_t>(mirror_bone(bone));
  return image;
}

Mesh both_sides(Mesh left) {
  left.add(mirrored(left));
  return left;
}

Mesh lifted(Mesh mesh, float by_m) {
  for (Vertex& vertex : mesh.vertices) vertex.position += vertex.normal * by_m;
  return mesh;
}

Mesh inside_out(Mesh mesh) {
  for (Vertex& vertex : mesh.vertices) vertex.normal = -vertex.normal;
  reverse_winding(mesh);
  return mesh;
}

Mesh painted(Mesh mesh, const Paint& paint) {
  for (Vertex& vertex : mesh.vertices) vertex.paint = paint;
  return mesh;
}

Mesh rigid(Mesh mesh, int bone) {
  Weights only;
  only.add(bone, 1);
  for (Vertex& vertex : mesh.vertices) vertex.weights = only;
  return mesh;
}

Mesh with_ray_lift(Mesh mesh, float lift_m) {
  for (Vertex& vertex : mesh.vertices) vertex.ray_lift_m = lift_m;
  return mesh;
}

Mesh without(Mesh mesh, const std::function<bool(Vec3)>& hidden) {
  std::vector<bool> is_hidden;
  is_hidden.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) is_hidden.push_back(hidden(vertex.position));
  std::erase_if(mesh.triangles,
                [&](const Triangle& t) { return is_hidden[t[0]] && is_hidden[t[1]] && is_hidden[t[2]]; });
  mesh.drop_unused_vertices();
  return mesh;
}

Mesh morphing(Mesh rest, Morph morph, const Mesh& target) {
  assert(rest.vertices.size() == target.vertices.size());
  for (std::size_t i = 0; i < rest.vertices.size(); ++i)
    rest.vertices[i].morphs[index_of(morph)] = target.vertices[i].position - rest.vertices[i].position;
  return rest;
}

}  // namespace wardsim::people
