#include "art/people/surface.h"

#include <limits>
#include <memory>

#include <glm/vector_relational.hpp>

namespace wardsim::people {
namespace {

using Cell = glm::ivec3;

constexpr Cell corner_offset(int corner) { return {corner & 1, (corner >> 1) & 1, corner >> 2}; }
constexpr Cell step_along(int axis) { return corner_offset(1 << (axis % 3)); }

/// A lattice that samples its field, and takes memory, only where it is asked.
class LazyLattice {
 public:
  static constexpr int kNoVertex = -1;

  struct Node {
    float distance = std::numeric_limits<float>::quiet_NaN();
    int vertex = kNoVertex;  ///< Of the cell whose lowest corner this is.
  };

  LazyLattice(const Field& field, Vec3 low, Vec3 high, float cell_m)
      : field_(field),
        low_(low),
        cell_m_(cell_m),
        cells_(glm::ceil((high - low) / cell_m)),
        bricks_across_(cells_ / kBrick + 1),
        bricks_(bricks_across_.x * bricks_across_.y * bricks_across_.z) {}

  Cell cells() const { return cells_; }
  bool has(Cell cell) const {
    return glm::all(glm::greaterThanEqual(cell, Cell(0))) && glm::all(glm::lessThan(cell, cells_));
  }
  Vec3 position(Vec3 lattice_point) const { return low_ + lattice_point * cell_m_; }

  Node& node(Cell at) {
    const Cell brick = at / kBrick;
    const Cell within = at - brick * kBrick;
    std::unique_ptr<Brick>& nodes =
        bricks_[(brick.z * bricks_across_.y + brick.y) * bricks_across_.x + brick.x];
    if (!nodes) nodes = std::make_unique<Brick>();
    return (*nodes)[(within.z * kBrick + within.y) * kBrick + within.x];
  }

  float distance(Cell at) {
    float& known = node(at).distance;
    if (std::isnan(known)) known = field_(position(at));
    return known;
  }

 private:
  static constexpr int kBrick = 4;
  using Brick = std::array<Node, static_cast<std::size_t>(kBrick) * kBrick * kBrick>;

  const Field& field_;
  Vec3 low_;
  float cell_m_;
  Cell cells_;
  Cell bricks_across_;
  std::vector<std::unique_ptr<Brick>> bricks_;
};

class SurfaceNet {
 public:
  SurfaceNet(const Field& field, Vec3 low, Vec3 high, float cell_m)
      : field_(field), cell_m_(cell_m), lattice_(field, low, high, cell_m) {}

  Mesh build() {
    constexpr int kSeedStride = 3;
    for (int y = 0; y < lattice_.cells().y; y += kSeedStride)
      for (int x = 0; x < lattice_.cells().x; x += kSeedStride) seed_along_z({x, y, 0});
    // Each cell adds its neighbours to the end of the list.
    while (mesh_.vertices.size() < cells_.size()) spread_from(cells_[mesh_.vertices.size()]);
    for (const Cell cell : cells_)
      for (int axis = 0; axis < 3; ++axis) join_round_edge(cell, axis);
    return std::move(mesh_);
  }

 private:
  void reach(Cell cell) {
    if (!lattice_.has(cell)) return;
    int& vertex = lattice_.node(cell).vertex;
    if (vertex != LazyLattice::kNoVertex) return;
    vertex = static_cast<int>(cells_.size());
    cells_.push_back(cell);
  }

  bool crosses(Cell from, int axis) {
    return (lattice_.distance(from) < 0) != (lattice_.distance(from + step_along(axis)) < 0);
  }

  void seed_along_z(Cell at) {
    while (at.z < lattice_.cells().z) {
      const int clear_cells = static_cast<int>(0.6f * std::abs(field_(lattice_.position(at))) / cell_m_);
      if (clear_cells < 1 && crosses(at, 2)) reach(at);
      at.z += std::max(clear_cells, 1);
    }
  }

  void spread_from(Cell cell) {
    std::array<float, 8> corners{};
    for (int corner = 0; corner < 8; ++corner)
      corners[corner] = lattice_.distance(cell + corner_offset(corner));
    Vec3 crossings(0);
    Vec3 slope(1e-12f);
    float count = 0;
    for (int corner = 0; corner < 8; ++corner)
      for (int axis = 0; axis < 3; ++axis) {
        const Cell from = corner_offset(corner);
        if (from[axis] == 1) continue;
        const float near = corners[corner];
        const float far = corners[corner | (1 << axis)];
        slope[axis] += (far - near) / (4 * cell_m_);
        if ((near < 0) == (far < 0)) continue;
        crossings += Vec3(from) + Vec3(step_along(axis)) * (near / (near - far));
        ++count;
        for (const int across : {(axis + 1) % 3, (axis + 2) % 3})
          reach(cell + step_along(across) * (2 * from[across] - 1));
      }
    Vertex vertex{lattice_.position(Vec3(cell) + crossings / count), glm::normalize(slope)};
    vertex.position -=
        vertex.normal * std::clamp(field_(vertex.position) / glm::length(slope), -cell_m_ / 2, cell_m_ / 2);
    mesh_.vertices.push_back(vertex);
  }

  void join_round_edge(Cell cell, int axis) {
    const Cell u = step_along(axis + 1);
    const Cell v = step_along(axis + 2);
    if (!lattice_.has(cell - u - v) || !crosses(cell, axis)) return;
    const auto vertex = [&](Cell of) { return static_cast<std::uint32_t>(lattice_.node(of).vertex); };
    std::array quad = {vertex(cell), vertex(cell - u), vertex(cell - u - v), vertex(cell - v)};
    if (lattice_.distance(cell) >= 0) std::swap(quad[1], quad[3]);
    mesh_.triangles.push_back({quad[0], quad[1], quad[2]});
    mesh_.triangles.push_back({quad[0], quad[2], quad[3]});
  }

  const Field& field_;
  float cell_m_;
  LazyLattice lattice_;
  std::vector<Cell> cells_;  ///< Those that the surface passes through, by vertex.
  Mesh mesh_;
};

}  // namespace

Mesh surface_of(const Field& field, Vec3 low, Vec3 high, float cell_m) {
  return SurfaceNet(field, low, high, cell_m).build();
}

}  // namespace wardsim::people
