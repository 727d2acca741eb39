#include "art/equipment/equipment_art.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <glm/common.hpp>

#include "art/equipment/modelling.h"
#include "art/equipment/tools.h"
#include "art/interior/prints/atlas.h"
#include "art/interior/shapes/noise.h"
#include "art/items/meshing.h"
#include "base/files.h"
#include "base/parallel.h"
#include "source_hash.h"

namespace wardsim::equipment {
namespace {

using interior::Model;
using interior::Patch;

constexpr float kTexelM = 0.011f;
/// A room with more surface than this gets larger texels, and not more of them.
constexpr float kFinestAreaM2 = 40;

/// A patch's place on the skin. Its corners are the middles of texels, so it needs no border.
struct Chart {
  glm::ivec2 corner{0};
  glm::ivec2 size{0};
};

std::vector<Chart> lay_out(const std::vector<const Patch*>& patches, interior::Image& skin) {
  float area_m2 = 0;
  for (const Patch* patch : patches) area_m2 += patch->chart_size_m().x * patch->chart_size_m().y;
  const float texel_m = kTexelM * std::sqrt(std::max(area_m2 / kFinestAreaM2, 1.f));
  std::vector<glm::ivec2> sizes;
  sizes.reserve(patches.size());
  for (const Patch* patch : patches) {
    const bool faces_floor =
        std::ranges::all_of(patch->normals, [](Vec3 normal) { return normal.y < -0.5f; });
    sizes.push_back(
        glm::min(glm::ivec2(patch->chart_size_m() / (faces_floor ? 4 * texel_m : texel_m)) + 2, 512));
  }
  const interior::Shelving shelving = interior::shelve(sizes, 1024);
  skin = {shelving.size.x, shelving.size.y,
          std::vector<interior::Rgba>(std::size_t{1} * shelving.size.x * shelving.size.y)};
  std::vector<Chart> charts;
  charts.reserve(patches.size());
  for (std::size_t i = 0; i < patches.size(); ++i) charts.push_back({shelving.corners[i], sizes[i]});
  return charts;
}

/// Wood's streaks run along the longer side.
float grain_at(const Patch& patch, Vec2 chart_m) {
  if (patch.material.pattern != interior::Pattern::Wood) return 1;
  const Vec2 at = patch.chart_size_m().x > patch.chart_size_m().y ? chart_m : Vec2(chart_m.y, chart_m.x);
  return 0.95f + 0.05f * interior::noise(at.x * 2.5f, at.y * 42) +
         0.04f * interior::noise(at.x, at.y * 11, 3);
}

std::vector<SkinTexel> shade(const Patch& patch, const Chart& chart, const interior::Tracer& tracer,
                             interior::Image& skin) {
  std::vector<SkinTexel> texels;
  for (int y = 0; y < chart.size.y; ++y)
    for (int x = 0; x < chart.size.x; ++x) {
      const interior::Corner at = point_on(patch, Vec2(x, y) / Vec2(chart.size - 1) * patch.chart_size_m());
      const float open = patch.material.glows ? 1 : items::openness(tracer, at.position, at.normal);
      const std::uint32_t pixel = (chart.corner.y + y) * skin.width + chart.corner.x + x;
      skin.pixels[pixel] = interior::to_rgba({std::pow(open, 0.6f) * grain_at(patch, at.chart_m), 0, 0});
      texels.push_back({at.position, at.normal, pixel});
    }
  return texels;
}

void add_patch(SkinMesh& mesh, const Patch& patch, const Chart& chart, const interior::Image& skin) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const interior::Material& material = patch.material;
  for (const interior::Corner& corner : corners_of(patch)) {
    const Vec2 texel =
        Vec2(chart.corner) + 0.5f + corner.chart_m / patch.chart_size_m() * Vec2(chart.size - 1);
    mesh.vertices.push_back({corner.position, corner.normal, material.albedo, material.gloss,
                             material.glows ? 1 : material.lift, texel / Vec2(skin.width, skin.height)});
  }
  for (const std::uint32_t index : triangles_of(patch, 0.0004f)) mesh.indices.push_back(first + index);
}

/// Each model shades itself alone.
std::vector<SkinMesh> skin_models(std::span<const Model> models, std::size_t wettable, EquipmentArt& art) {
  const std::vector<Chart> all_charts = lay_out(patches_of(models), art.skin);
  std::span<const Chart> charts = all_charts;
  std::vector<SkinMesh> meshes(models.size());
  for (std::size_t m = 0; m < models.size(); ++m) {
    const std::vector<const Patch*> patches = patches_of(models.subspan(m, 1));
    const interior::Tracer tracer(patches);
    std::vector<std::vector<SkinTexel>> texels(patches.size());
    parallel_for(patches.size(),
                 [&](std::size_t i) { texels[i] = shade(*patches[i], charts[i], tracer, art.skin); });
    for (std::size_t i = 0; i < patches.size(); ++i) {
      add_patch(meshes[m], *patches[i], charts[i], art.skin);
      if (m < wettable) art.texels.insert(art.texels.end(), texels[i].begin(), texels[i].end());
    }
    charts = charts.subspan(patches.size());
  }
  return meshes;
}

/// A grid over the room, without the cells that nothing shades.
SkinMesh shade_floor(std::span<const Model> pieces, const Polygon& room) {
  constexpr float kFaintest = 0.985f;
  const interior::Tracer tracer(patches_of(pieces));
  const Bounds bounds = bounds_of(room);
  const glm::ivec2 cells = glm::clamp(glm::ivec2((bounds.high - bounds.low) / 0.07f), 1, 120);
  const int stride = cells.x + 1;
  SkinMesh mesh{std::vector<SkinVertex>(std::size_t{1} * stride * (cells.y + 1))};
  parallel_for(mesh.vertices.size(), [&](std::size_t i) {
    const Vec2 at = glm::mix(bounds.low, bounds.high, Vec2(i % stride, i / stride) / Vec2(cells));
    // Several turns of the same rays, since a floor shows their banding.
    float open = 0;
    for (int turn = 0; turn < 6; ++turn)
      open += items::openness(tracer, to_world(at, 0),
                              glm::normalize(to_world(0.2f * direction_of(turn * kPi / 3), 1))) /
              6;
    mesh.vertices[i] = {.position = to_world(at, 0.004f), .albedo = Vec3(std::min(1.04f * open, 1.f))};
  });
  for (int y = 0; y < cells.y; ++y)
    for (int x = 0; x < cells.x; ++x) {
      const std::uint32_t a = y * stride + x;
      const std::array<std::uint32_t, 6> cell{a, a + 1, a + stride + 1, a, a + stride + 1, a + stride};
      if (std::ranges::any_of(cell, [&](std::uint32_t i) { return mesh.vertices[i].albedo.r < kFaintest; }))
        mesh.indices.insert(mesh.indices.end(), cell.begin(), cell.end());
    }
  return mesh;
}

EquipmentArt bake_equipment(const cleaning::Exercise& exercise, const interior::Palette& palette) {
  std::vector<Model> models;
  for (const cleaning::Piece& piece : exercise.pieces) models.push_back(model_of(piece, palette));
  const std::size_t pieces = models.size();
  EquipmentArt art{.floor_shadow = shade_floor(models, exercise.ward.rooms[exercise.room].outline)};
  for (const auto tool : {spray_bottle, wiping_hand, gown_sleeve}) {
    interior::Kit kit(models.emplace_back(), palette, "tool");
    tool(kit);
  }
  art.pieces = skin_models(models, pieces, art);
  for (SkinMesh* tool : {&art.sleeve, &art.cloth, &art.bottle}) {
    *tool = std::move(art.pieces.back());
    art.pieces.pop_back();
  }
  return art;
}

}  // namespace

EquipmentArt make_equipment_art(const cleaning::Exercise& exercise, const ArtCache& cache) {
  const std::filesystem::path path = shipped_path("assets/interior.xml");
  std::uint64_t key = content_key(kSourceHash, require(read_file(path)));
  for (const auto& [name, text] : exercise.sources) key = content_key(key, text);
  return cache.fetch("equipment", key, [&] {
    return bake_equipment(exercise, require(interior::read_palette(path, interior::Daytime::Day)));
  });
}

}  // namespace wardsim::equipment
