#include "art/people/decal.h"

#include <optional>

#include "art/people/curve.h"
#include "art/people/shapes.h"

namespace wardsim::people {

Vertex front_of(const Mesh& mesh, Vec2 at) {
  std::optional<Vertex> front;
  for (const Triangle& triangle : mesh.triangles) {
    const Vertex& a = mesh.vertices[triangle[0]];
    const Vertex& b = mesh.vertices[triangle[1]];
    const Vertex& c = mesh.vertices[triangle[2]];
    const Vec2 to_b(b.position - a.position);
    const Vec2 to_c(c.position - a.position);
    const float area = cross(to_b, to_c);
    if (area <= 0) continue;
    const float share_b = cross(at - Vec2(a.position), to_c) / area;
    const float share_c = cross(to_b, at - Vec2(a.position)) / area;
    if (std::min({share_b, share_c, 1 - share_b - share_c}) < -1e-4f) continue;
    const Vertex hit =
        between(between(a, b, saturate(share_b / std::max(1 - share_c, 1e-6f))), c, saturate(share_c));
    if (!front || hit.position.z > front->position.z) front = hit;
  }
  Vertex found = front ? *front : std::ranges::min(mesh.vertices, {}, [&](const Vertex& vertex) {
    return glm::distance(Vec2(vertex.position), at);
  });
  found.position = Vec3(at, found.position.z);
  return found;
}

Mesh crease(const Mesh& mesh, const std::vector<Vec2>& path, float width_m, float depth, int segments) {
  std::vector<Vec3> curve;
  curve.reserve(path.size());
  for (const Vec2 point : path) curve.emplace_back(point, 0);
  return sheet(segments, 1, [&](float u, int row) {
    const float aside_m = (row - 0.5f) * width_m * (0.1f + 0.9f * std::sin(u * kPi));
    Vertex vertex = front_of(mesh, Vec2(along(curve, u)) + left_of(Vec2(heading_along(curve, u))) * aside_m);
    vertex.position += vertex.normal * 0.0005f;
    vertex.paint.tint *= glm::mix(Vec3(1), Vec3(0.62f, 0.48f, 0.46f), depth);
    return vertex;
  });
}

}  // namespace wardsim::people
