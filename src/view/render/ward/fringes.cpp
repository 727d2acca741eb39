#include "view/render/ward/fringes.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace wardsim {
namespace {

using interior::EdgeFace;
using interior::Vertex;

constexpr float kShortestFringePx = 7;
constexpr float kFringeWidthPx = 1.1f;
/// Fringes come this share of the way to the eye, so as to lie over the surface that an edge ends against.
constexpr float kFringeBias = 0.0012f;
constexpr float kNearestFringeM = 0.12f;
constexpr float kLowestCeilingM = 2.59f;

/// The face whose colour spreads: the only one in view, or the first if two meet at a sharp crease.
const EdgeFace* outlined_face(const interior::Edge& edge, Vec3 from_eye) {
  const auto& [first, second] = edge.faces;
  const bool first_shows = glm::dot(first.normal, from_eye) < 0;
  const bool second_shows = glm::dot(second.normal, from_eye) < 0;
  if (first_shows) return !second_shows || glm::dot(first.normal, second.normal) < 0.2f ? &first : nullptr;
  return second_shows ? &second : nullptr;
}

Vertex part_way(Vertex from, const Vertex& to, float share) {
  from.position = glm::mix(from.position, to.position, share);
  from.light_uv = glm::mix(from.light_uv, to.light_uv, share);
  return from;
}

/// The way to widen an edge by a metre as the eye sees it. `across` is square to the edge and to the line of
/// sight.
Vec3 widening(const Vertex& from, const Vertex& to, Vec3 normal, bool open, Vec3 across) {
  Vec3 outward = glm::normalize(glm::cross(to.position - from.position, normal));
  // Where a surface runs into the floor or the ceiling, its fringe turns along that.
  const bool lands = outward.y < -0.5f && from.position.y < 0.005f;
  const bool tops_out = outward.y > 0.5f && from.position.y > kLowestCeilingM;
  if (open && (lands || tops_out)) outward = glm::normalize(Vec3(normal.x, 1e-6f, normal.z));
  const float slant = glm::dot(across, outward);
  // An open border spreads in its own plane, which keeps it on top of a neighbour seen at a glancing angle.
  return open && std::abs(slant) > 0.05f ? outward / std::abs(slant) : across * std::copysign(1.f, slant);
}

void add_fringe(Vertex from, Vertex to, Vec3 normal, bool open, const interior::Layer& layer,
                const RoomEye& eye, WardQuads& quads) {
  const auto depth_m = [&](const Vertex& end) {
    return glm::dot(end.position - eye.position, eye.direction);
  };
  const auto clip = [&](Vertex& end, const Vertex& other) {
    if (depth_m(end) < kNearestFringeM)
      end = part_way(end, other, (kNearestFringeM - depth_m(end)) / (depth_m(other) - depth_m(end)));
  };
  if (std::max(depth_m(from), depth_m(to)) <= kNearestFringeM) return;
  clip(from, to);
  clip(to, from);
  const Vec3 across = glm::cross(from.position - eye.position, to.position - eye.position);
  const float length_px = glm::length(across) / (eye.pixel_m * depth_m(from) * depth_m(to));
  if (length_px < kShortestFringePx) return;
  const Vec3 step = widening(from, to, normal, open, glm::normalize(across)) * eye.pixel_m * kFringeWidthPx;
  const auto corner = [&](float along, float cover) {
    Vertex vertex = part_way(from, to, along);
    vertex.position =
        glm::mix(vertex.position + step * ((1 - cover) * depth_m(vertex)), eye.position, kFringeBias);
    vertex.pattern_uv = {cover, layer.pattern == interior::Pattern::None ? 1 : kGrainShade};
    if (!layer.lightmapped) vertex.light_uv = Vec2(-1);
    return vertex;
  };
  // A fringe reads the lightmap only at its corners, so a long one is cut up.
  const int pieces =
      1 + static_cast<int>(std::min(glm::distance(from.position, to.position) / 0.8f, length_px / 40));
  for (int piece = 0; piece < pieces; ++piece) {
    const Vec2 along = Vec2(piece, piece + 1) / static_cast<float>(pieces);
    quads.add({corner(along[0], 1), corner(along[1], 1), corner(along[1], 0), corner(along[0], 0)});
  }
}

}  // namespace

void add_fringes(const interior::RoomArt& room, const interior::Layer& layer, interior::IndexRange edges,
                 const RoomEye& eye, float nearest_m, WardQuads& quads) {
  for (const interior::Edge& edge : std::span(room.edges).subspan(edges.first, edges.count)) {
    if (edge.length_m < kShortestFringePx * eye.pixel_m * nearest_m) return;
    if (const EdgeFace* face = outlined_face(edge, room.vertices[edge.faces[0].from].position - eye.position))
      add_fringe(room.vertices[face->from], room.vertices[face->to], face->normal,
                 edge.faces[1].normal == Vec3(0), layer, eye, quads);
  }
}

}  // namespace wardsim
