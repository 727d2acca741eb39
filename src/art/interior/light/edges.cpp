#include "art/interior/light/edges.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>
#include <utility>

namespace wardsim::interior {
namespace {

using WeldedPoint = std::array<long, 3>;

WeldedPoint welded(Vec3 point) {
  return {std::lround(point.x * 4001), std::lround(point.y * 4001), std::lround(point.z * 4001)};
}

/// Less than white paint for an inlay or a tinted wall.
int paleness(const Vertex& vertex) {
  return vertex.colour[0] + vertex.colour[1] + vertex.colour[2] - (vertex.normal[3] == 0 ? 0 : 765);
}

/// Where two colours of the building meet, only the darker may spread over the other.
std::optional<Edge> painted_edge(const RoomArt& room, std::vector<EdgeFace> faces) {
  const auto paleness_of = [&](const EdgeFace& face) { return paleness(room.vertices[face.from]); };
  std::ranges::sort(faces, {}, paleness_of);
  if (paleness_of(faces[0]) >= (faces.size() == 1 ? 765 : paleness_of(faces[1]))) return std::nullopt;
  // The foot of a wall is behind the skirting.
  const auto& [from, to, normal] = faces[0];
  if (normal.y < 0.5f && room.vertices[from].position.y + room.vertices[to].position.y < 0.01f)
    return std::nullopt;
  return Edge{{faces[0]}};
}

/// Flat and hollow edges are never outlines.
std::optional<Edge> shaped_edge(const RoomArt& room, const std::vector<EdgeFace>& faces) {
  if (faces.size() == 1) return Edge{{faces[0]}};
  const Vec3 along = room.vertices[faces[0].to].position - room.vertices[faces[0].from].position;
  const bool hollow = glm::dot(glm::cross(along, faces[0].normal), faces[1].normal) < 0;
  if (faces.size() > 2 || hollow || glm::dot(faces[0].normal, faces[1].normal) > 0.995f) return std::nullopt;
  return Edge{{faces[0], faces[1]}};
}

}  // namespace

IndexRange add_edges(RoomArt& room, const Layer& layer, IndexRange triangles, float shortest_m) {
  const auto position = [&](std::uint32_t vertex) { return room.vertices[vertex].position; };
  std::map<std::pair<WeldedPoint, WeldedPoint>, std::vector<EdgeFace>> sharing;
  for (std::uint32_t i = 0; i < triangles.count; ++i) {
    const auto corner = [&](std::uint32_t step) {
      return room.indices[triangles.first + i - i % 3 + (i + step) % 3];
    };
    const Vec3 from = position(corner(0));
    const Vec3 to = position(corner(1));
    const Vec3 normal = glm::cross(to - from, position(corner(2)) - from);
    if (glm::distance(from, to) < shortest_m || glm::length(normal) < 1e-9f) continue;
    sharing[std::minmax({welded(from), welded(to)})].push_back(
        {corner(0), corner(1), glm::normalize(normal)});
  }
  const auto first = static_cast<std::uint32_t>(room.edges.size());
  for (const auto& [ends, faces] : sharing)
    if (std::optional<Edge> edge = layer.building ? painted_edge(room, faces) : shaped_edge(room, faces)) {
      edge->length_m = glm::distance(position(faces[0].from), position(faces[0].to));
      room.edges.push_back(*edge);
    }
  std::ranges::sort(std::span(room.edges).subspan(first), std::greater{}, &Edge::length_m);
  return {first, static_cast<std::uint32_t>(room.edges.size()) - first};
}

}  // namespace wardsim::interior
