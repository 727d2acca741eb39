#include <bit>

#include "art/people/cutting.h"
#include "art/people/decal.h"
#include "art/people/edges.h"
#include "art/people/occlusion.h"
#include "art/people/shapes.h"
#include "art/people/simplify.h"
#include "art/people/surface.h"
#include "base/random.h"
#include "support/catch.h"

namespace wardsim::people {
namespace {

/// The area, and the volume if the mesh is closed and faces outwards.
Vec2 area_and_volume(const Mesh& mesh) {
  Vec2 total(0);
  for (const auto& [a, b, c] : mesh.triangles) {
    const Vec3 p = mesh.vertices[a].position;
    const Vec3 across = glm::cross(mesh.vertices[b].position - p, mesh.vertices[c].position - p);
    total += Vec2(glm::length(across) / 2, glm::dot(p, across) / 6);
  }
  return total;
}

std::ptrdiff_t open_edges(const Mesh& mesh) {
  const auto edges = edges_of(mesh);
  return std::ranges::count_if(edges,
                               [&](const auto& edge) { return !edges.contains(std::rotl(edge.first, 32)); });
}

Mesh unit_ball() {
  return surface_of([](Vec3 p) { return ball(p, Vec3(0), 1); }, Vec3(-1.2f), Vec3(1.2f), 0.05f);
}

}  // namespace

TEST_CASE("Any egg meshes to a closed surface of its true volume") {
  Random random(1);
  for (int i = 0; i < 12; ++i) {
    const Vec3 radii(random.between(0.3f, 1), random.between(0.3f, 1), random.between(0.3f, 1));
    const Vec3 centre(random.between(-0.1f, 0.1f));
    const Mesh mesh =
        surface_of([&](Vec3 p) { return egg(p, centre, radii); }, Vec3(-1.2f), Vec3(1.2f), 0.04f);
    CHECK(open_edges(mesh) == 0);
    CHECK(area_and_volume(mesh).y == Approx(4 * kPi / 3 * radii.x * radii.y * radii.z).epsilon(0.01));
  }
}

TEST_CASE("Meshing finds separate pieces, and samples only near the surface") {
  std::size_t samples = 0;
  const Field two_balls = [&](Vec3 p) {
    ++samples;
    return ball(folded(p), kX * 0.6f, 0.4f);
  };
  const Mesh mesh = surface_of(two_balls, Vec3(-1.2f), Vec3(1.2f), 0.02f);
  CHECK(area_and_volume(mesh).x == Approx(2 * 4 * kPi * 0.16f).epsilon(0.01));
  CHECK(samples < 5 * mesh.vertices.size());
}

TEST_CASE("A cut keeps exactly the area on its side") {
  // Archimedes: a zone of a unit sphere has 2 pi times its height.
  const Mesh cap = cut(unit_ball(), [](Vec3 p) { return 0.37f - p.y; });
  CHECK(area_and_volume(cap).x == Approx(2 * kPi * 0.63f).epsilon(0.005));
  const float rim_m = 2 * kPi * std::sqrt(1 - squared(0.37f));
  CHECK(area_and_volume(hemmed(cap, 0.01f)).x - area_and_volume(cap).x ==
        Approx(rim_m * 0.01f).epsilon(0.05));
}

TEST_CASE("Simplifying meets its budget and leaves a closed surface closed") {
  const Mesh mesh = simplified(unit_ball(), 600);
  CHECK(mesh.triangles.size() <= 600);
  CHECK(open_edges(mesh) == 0);
  CHECK(area_and_volume(mesh).y == Approx(4 * kPi / 3).epsilon(0.04));
}

TEST_CASE("A decal lands on the nearest face") {
  Mesh layers = card({0, 0, 0.2f}, Vec2(1), {});
  layers.add(card({0, 0, 0.5f}, Vec2(0.1f), {}));
  layers.add(inside_out(card({0, 0, 0.9f}, Vec2(1), {})));
  CHECK(front_of(layers, {0.05f, 0}).position.z == Approx(0.5f));
  CHECK(front_of(layers, {0.5f, 0}).position.z == Approx(0.2f));
}

TEST_CASE("A surface is shaded by what is close over it, and not by what is far") {
  const OcclusionBaker baker;
  const Mesh patch = with_ray_lift(card(Vec3(0), Vec2(0.01f), {}), 0.001f);
  CHECK(baker.baked(patch, card(kZ * 0.005f, Vec2(1), {})).vertices[0].openness < 0.15f);
  CHECK(baker.baked(patch, card(kZ * 0.2f, Vec2(1), {})).vertices[0].openness == Approx(1));
}

}  // namespace wardsim::people
