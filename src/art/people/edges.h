// Finding the triangle across an edge.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "art/people/mesh.h"

namespace wardsim::people {

constexpr std::uint64_t edge_key(std::uint32_t from, std::uint32_t to) {
  return std::uint64_t{from} << 32 | to;
}

/// A directed edge, as the corner of a triangle that it leaves.
struct Corner {
  std::size_t triangle = 0;
  std::size_t index = 0;
};

/// By edge_key().
inline std::unordered_map<std::uint64_t, Corner> edges_of(const Mesh& mesh) {
  std::unordered_map<std::uint64_t, Corner> edges(mesh.triangles.size() * 4);
  for (std::size_t t = 0; t < mesh.triangles.size(); ++t)
    for (std::size_t i = 0; i < 3; ++i)
      edges[edge_key(mesh.triangles[t][i], mesh.triangles[t][(i + 1) % 3])] = {t, i};
  return edges;
}

}  // namespace wardsim::people
