#include "art/people/shapes.h"

#include "art/people/curve.h"

namespace wardsim::people {

Mesh sheet(int columns, int rows, const std::function<Vertex(float u, int row)>& at) {
  Mesh mesh;
  for (int row = 0; row <= rows; ++row)
    for (int column = 0; column <= columns; ++column)
      mesh.vertices.push_back(at(static_cast<float>(column) / columns, row));
  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column) {
      const std::uint32_t below = row * (columns + 1) + column;
      const std::uint32_t above = below + columns + 1;
      mesh.triangles.push_back({below, below + 1, above + 1});
      mesh.triangles.push_back({below, above + 1, above});
    }
  return mesh;
}

Mesh card(Vec3 centre, Vec2 half, const Paint& paint) {
  return sheet(1, 1, [&](float u, int row) {
    return Vertex{centre + Vec3(half * Vec2(u * 2 - 1, row * 2 - 1), 0), kZ, paint};
  });
}

Mesh tube(const std::vector<Vec3>& path, float radius_m, int segments, int sides, const Paint& paint) {
  Vec3 side(0.3f, 0.2f, 1);
  return sheet(sides, segments, [&](float u, int row) {
    const float t = static_cast<float>(row) / segments;
    const Vec3 ahead = heading_along(path, t);
    side = glm::normalize(side - ahead * glm::dot(side, ahead));
    const Vec3 normal = side * std::cos(u * 2 * kPi) + glm::cross(ahead, side) * std::sin(u * 2 * kPi);
    return Vertex{along(path, t) + normal * radius_m, normal, paint};
  });
}

Mesh lathe(const std::vector<Vec2>& outline, int sides, const Paint& paint) {
  const int last = static_cast<int>(outline.size()) - 1;
  return sheet(sides, last, [&](float u, int row) {
    const Vec2 slope = glm::normalize(outline[std::min(row + 1, last)] - outline[std::max(row - 1, 0)]);
    const Vec3 outward(std::sin(u * 2 * kPi), 0, std::cos(u * 2 * kPi));
    return Vertex{outward * outline[row].x + kY * outline[row].y, outward * slope.y - kY * slope.x, paint};
  });
}

Mesh rod(float radius_m, float from_y, float to_y, const Paint& paint, int sides) {
  Mesh mesh = lathe({{radius_m, from_y}, {radius_m, to_y}}, sides, paint);
  mesh.add(lathe({{0, from_y}, {radius_m, from_y}}, sides, paint));
  mesh.add(lathe({{radius_m, to_y}, {0, to_y}}, sides, paint));
  return mesh;
}

Mesh brick(Vec3 centre, Vec3 half, const Paint& paint) {
  const Mesh face = card(kZ, Vec2(1), paint);
  Mesh cube;
  for (const float degrees : {0.f, 90.f, 180.f, 270.f}) cube.add(moved(face, turn(degrees, kY)));
  for (const float degrees : {90.f, 270.f}) cube.add(moved(face, turn(degrees, kX)));
  return moved(cube, shift(centre) * stretch(half));
}

Mesh two_sided(Mesh mesh) {
  mesh.add(inside_out(mesh));
  return mesh;
}

Mesh globe(Vec3 centre, Vec3 radii, int sides, const Paint& paint) {
  const int rings = sides / 2 + 1;
  std::vector<Vec2> outline;
  for (int i = 0; i <= rings; ++i)
    outline.emplace_back(std::sin(i * kPi / rings), -std::cos(i * kPi / rings));
  return moved(lathe(outline, sides, paint), shift(centre) * stretch(radii));
}

}  // namespace wardsim::people
