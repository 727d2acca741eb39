#include "art/people/simplify.h"

#include <meshoptimizer.h>

#include "art/people/edges.h"

namespace wardsim::people {
namespace {

/// High for a sliver, and for a triangle that faces away from its corners' normals.
float ugliness(const Vertex& a, const Vertex& b, const Vertex& c) {
  const std::array sides = {b.position - a.position, c.position - b.position, a.position - c.position};
  const Vec3 across = glm::cross(sides[0], sides[1]);
  float squares = 0;
  for (const Vec3 side : sides) squares += glm::dot(side, side);
  return (0.006f * squares - glm::dot(across, a.normal + b.normal + c.normal)) /
         (glm::length(across) + 1e-12f);
}

/// Flips each edge whose other diagonal is less ugly, touching no triangle twice. False if there was none.
bool flip_edges(Mesh& mesh) {
  auto edges = edges_of(mesh);
  std::vector<bool> flipped(mesh.triangles.size());
  const auto cost = [&](auto a, auto b, auto c) {
    return ugliness(mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]);
  };
  for (std::size_t t = 0; t < mesh.triangles.size(); ++t)
    for (std::size_t i = 0; i < 3 && !flipped[t]; ++i) {
      const std::uint32_t a = mesh.triangles[t][i];
      const std::uint32_t b = mesh.triangles[t][(i + 1) % 3];
      const std::uint32_t c = mesh.triangles[t][(i + 2) % 3];
      const auto twin = edges.find(edge_key(b, a));
      if (twin == edges.end() || flipped[twin->second.triangle]) continue;
      const Corner other = twin->second;
      const std::uint32_t d = mesh.triangles[other.triangle][(other.index + 2) % 3];
      if (c == d || cost(a, d, c) + cost(b, c, d) >= cost(a, b, c) + cost(b, a, d)) continue;
      if (edges.contains(edge_key(c, d)) || edges.contains(edge_key(d, c))) continue;
      mesh.triangles[t] = {a, d, c};
      mesh.triangles[other.triangle] = {b, c, d};
      flipped[t] = flipped[other.triangle] = true;
      edges[edge_key(d, c)] = {t, 1};
      edges[edge_key(c, d)] = {other.triangle, 1};
    }
  return std::ranges::count(flipped, true) > 0;
}

}  // namespace

Mesh simplified(Mesh mesh, int triangles, const SeenAs& seen_as) {
  if (mesh.triangles.empty()) return mesh;
  std::vector<Vec3> seen;
  seen.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) seen.push_back(seen_as ? seen_as(vertex) : vertex.position);
  std::uint32_t* indices = mesh.triangles[0].data();
  const std::size_t target = std::min<std::size_t>(triangles, mesh.triangles.size());
  mesh.triangles.resize(meshopt_simplify(indices, indices, mesh.triangles.size() * 3, &seen[0].x, seen.size(),
                                         sizeof(Vec3), target * 3, 1.f, 0, nullptr) /
                        3);
  mesh.drop_unused_vertices();
  int passes_left = 5;
  while (passes_left > 0 && flip_edges(mesh)) --passes_left;
  return mesh;
}

}  // namespace wardsim::people
