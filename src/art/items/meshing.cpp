#include "art/items/meshing.h"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "art/interior/shapes/kit.h"
#include "art/interior/tone.h"

namespace wardsim::items {

float openness(const interior::Tracer& itself, Vec3 position, Vec3 normal) {
  constexpr int kRays = 32;
  constexpr float kBouncedShare = 0.55f;
  if (glm::length(normal) < 0.5f) return 1;
  const Vec3 across = interior::perpendicular_to(normal);
  const Vec3 up = glm::cross(normal, across);
  int open = 0;
  int buried = 0;
  for (int ray = 0; ray < kRays; ++ray) {
    const float spread = (ray + 0.5f) / kRays;
    const Vec2 round = direction_of(ray * kGoldenAngleRad) * std::sqrt(spread);
    const std::optional<interior::Hit> hit = itself.trace(
        position + normal * 0.004f, across * round.x + up * round.y + normal * std::sqrt(1 - spread));
    if (!hit) ++open;
    if (hit && hit->from_behind) ++buried;
  }
  // A corner that is buried in another shape must not blacken the part of its face that shows.
  return glm::mix(kBouncedShare, 1.f, (open + 0.6f * buried) / kRays);
}

ItemVertex vertex_of(Vec3 position, Vec3 normal, const interior::Material& material, float light_share,
                     Vec2 uv) {
  return {position, interior::to_rgba(glm::pow(material.albedo, Vec3(1 / kGamma)), material.gloss),
          interior::to_rgba(normal / 2.f + 0.5f, (light_share + material.lift) / 2), uv};
}

void measure(ItemMesh& mesh) {
  Vec3 low = mesh.vertices.front().position;
  Vec3 high = low;
  for (const ItemVertex& vertex : mesh.vertices) {
    low = glm::min(low, vertex.position);
    high = glm::max(high, vertex.position);
  }
  mesh.centre = (low + high) / 2.f;
  mesh.radius_m = glm::distance(low, high) / 2;
}

void add_shadow(ItemMesh& mesh, const Polygon& corners) {
  constexpr std::uint32_t kSides = 16;
  constexpr float kHeightM = 0.004f;
  const auto [low, high] = bounds_of(corners);
  const Vec2 half = (high - low) / 2.f;
  const float blur_m = std::min({0.16f, half.x, half.y});

  // Three rings of rounded corners: dark, half dark and clear.
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const Vec2 ring : {Vec2(0, 0.36), Vec2(1, 0.13), Vec2(1.9, 0)})
    for (std::uint32_t i = 0; i < kSides; ++i) {
      const Vec2 out = direction_of((i + 0.5f) * 2 * kPi / kSides);
      const Vec2 at = low + half + glm::sign(out) * (half - blur_m) + out * blur_m * ring.x;
      mesh.vertices.push_back({to_world(at, kHeightM), interior::to_rgba(Vec3(0), ring.y)});
    }
  mesh.shadow.first = static_cast<std::uint32_t>(mesh.indices.size());
  const auto add_quad = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    for (const std::uint32_t corner : {a, b, c, a, c, d}) mesh.indices.push_back(first + corner);
  };
  add_quad(0, kSides / 4, kSides / 2, 3 * kSides / 4);
  for (const std::uint32_t ring : {0U, kSides})
    for (std::uint32_t i = 0; i < kSides; ++i) {
      const std::uint32_t next = (i + 1) % kSides;
      add_quad(ring + i, ring + kSides + i, ring + kSides + next, ring + next);
    }
  mesh.shadow.count = static_cast<std::uint32_t>(mesh.indices.size()) - mesh.shadow.first;
}

}  // namespace wardsim::items
