#include "art/people/cutting.h"

#include "art/people/edges.h"

namespace wardsim::people {

Mesh cut(const Mesh& mesh, const Field& keep) {
  Mesh kept;
  std::vector<float> levels;
  std::vector<std::uint32_t> renumbered;
  for (const Vertex& vertex : mesh.vertices) {
    levels.push_back(keep(vertex.position));
    renumbered.push_back(kept.vertices.size());
    if (levels.back() < 0) kept.vertices.push_back(vertex);
  }
  std::unordered_map<std::uint64_t, std::uint32_t> splits;
  const auto split = [&](std::uint32_t a, std::uint32_t b) {
    const auto [found, is_new] =
        splits.try_emplace(edge_key(std::min(a, b), std::max(a, b)), kept.vertices.size());
    const float share = std::clamp(levels[a] / (levels[a] - levels[b]), 0.02f, 0.98f);
    if (is_new) kept.vertices.push_back(between(mesh.vertices[a], mesh.vertices[b], share));
    return found->second;
  };
  for (const Triangle& triangle : mesh.triangles) {
    std::array<std::uint32_t, 4> outline{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint32_t a = triangle[i];
      const std::uint32_t b = triangle[(i + 1) % 3];
      if (levels[a] < 0) outline[count++] = renumbered[a];
      if ((levels[a] < 0) != (levels[b] < 0)) outline[count++] = split(a, b);
    }
    for (std::size_t i = 2; i < count; ++i)
      kept.triangles.push_back({outline[0], outline[i - 1], outline[i]});
  }
  return kept;
}

Mesh hemmed(Mesh mesh, float depth_m) {
  const auto edges = edges_of(mesh);
  std::unordered_map<std::uint32_t, std::uint32_t> rims;
  // A darker copy of a border vertex, which the one below it follows.
  const auto rim = [&](std::uint32_t border) {
    const auto [found, is_new] = rims.try_emplace(border, mesh.vertices.size());
    if (is_new) {
      Vertex copy = mesh.vertices[border];
      copy.paint.tint *= 0.62f;
      mesh.vertices.push_back(copy);
      copy.position -= copy.normal * depth_m;
      copy.ray_lift_m += depth_m;
      mesh.vertices.push_back(copy);
    }
    return found->second;
  };
  for (const Triangle& triangle : std::vector(mesh.triangles))
    for (std::size_t i = 0; i < 3; ++i) {
      if (edges.contains(edge_key(triangle[(i + 1) % 3], triangle[i]))) continue;
      const std::uint32_t a = rim(triangle[i]);
      const std::uint32_t b = rim(triangle[(i + 1) % 3]);
      mesh.triangles.push_back({b, a, a + 1});
      mesh.triangles.push_back({b, a + 1, b + 1});
    }
  return mesh;
}

Mesh lining_of(const Mesh& mesh, const Field& shows) {
  Mesh lining = inside_out(without(mesh, [&](Vec3 p) { return shows(p) >= 0; }));
  for (Vertex& vertex : lining.vertices) vertex.paint.tint *= 0.7f;
  return lining;
}

}  // namespace wardsim::people
