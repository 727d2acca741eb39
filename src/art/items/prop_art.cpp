#include "art/items/prop_art.h"

#include <algorithm>
#include <cstring>

#include <glm/common.hpp>
#include <meshoptimizer.h>

#include "art/items/meshing.h"
#include "model/props/prop_model.h"

namespace wardsim::items {
namespace {

void add_details(ItemMesh& mesh, std::vector<std::uint32_t> indices) {
  const float* const positions = &mesh.vertices.front().position.x;
  const float size_m = meshopt_simplifyScale(positions, mesh.vertices.size(), sizeof(ItemVertex));
  for (std::size_t level = 0; level < mesh.details.size(); ++level) {
    if (level > 0 && size_m > 0)
      indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), positions,
                                      mesh.vertices.size(), sizeof(ItemVertex), 0,
                                      interior::kDetailTolerancesM[level] / size_m, 0, nullptr));
    mesh.details[level] = {static_cast<std::uint32_t>(mesh.indices.size()),
                           static_cast<std::uint32_t>(indices.size())};
    mesh.indices.insert(mesh.indices.end(), indices.begin(), indices.end());
  }
}

PropArt art_of(const PropSurface& surface, const std::vector<Placement>& placements) {
  PropArt art{.texture = {surface.texture.width, surface.texture.height}, .placements = placements};
  art.texture.pixels.resize(surface.texture.rgba.size() / sizeof(interior::Rgba));
  std::memcpy(art.texture.pixels.data(), surface.texture.rgba.data(), surface.texture.rgba.size());
  for (const PropVertex& vertex : surface.vertices) {
    // Less light reaches what is near the floor.
    const float light_share = glm::mix(0.75f, 1.f, std::min(vertex.position.y / 0.6f, 1.f));
    art.mesh.vertices.push_back(vertex_of(vertex.position, vertex.normal,
                                          {.albedo = 0.86f * vertex.albedo, .gloss = 0.25f}, light_share,
                                          vertex.uv));
  }
  add_details(art.mesh, surface.indices);
  measure(art.mesh);
  return art;
}

}  // namespace

std::vector<PropArt> make_prop_art(const Ward& ward) {
  std::vector<PropArt> all;
  for (const FixtureKindId id : ward.kinds.ids()) {
    const PropModel* const model = ward.kinds[id].model.get();
    if (!model) continue;
    std::vector<Placement> placements;
    for (const Fixture& fixture : ward.fixtures)
      if (fixture.kind == id) placements.push_back(fixture.placement);
    for (const PropSurface& surface : model->surfaces) all.push_back(art_of(surface, placements));
    if (model->low.y == 0 && model->high.y > 0.1f)
      add_shadow(all.back().mesh, {to_plan(model->low), to_plan(model->high)});
  }
  return all;
}

}  // namespace wardsim::items
