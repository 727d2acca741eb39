#include "art/items/item_art.h"

#include <algorithm>

#include "art/interior/prints/atlas.h"
#include "art/items/meshing.h"
#include "art/items/models.h"
#include "base/files.h"
#include "base/parallel.h"
#include "model/ward/item_places.h"
#include "source_hash.h"

namespace wardsim::items {
namespace {

using interior::Model;
using interior::Patch;
using interior::Print;

/// A label with no words is plain white.
Print blank_print() { return {interior::Motif::Label, ""}; }

Print print_on(const Patch& patch) {
  return patch.material.pattern == interior::Pattern::Print ? patch.material.print : blank_print();
}

struct Printed {
  std::vector<Print> prints;  ///< In order.
  interior::Atlas atlas;

  Vec2 uv_of(const Patch& patch, Vec2 chart_m) const {
    const interior::Rect& place =
        atlas.places[std::ranges::lower_bound(prints, print_on(patch)) - prints.begin()];
    if (patch.material.pattern != interior::Pattern::Print) return place.middle();
    const Vec2 share = chart_m / patch.chart_size_m();
    return place.low + place.size() * Vec2(share.x, 1 - share.y);
  }
};

Printed print_all(const std::vector<Model>& models) {
  std::vector<Print> prints;
  for (const Model& model : models)
    std::ranges::transform(model.patches, std::back_inserter(prints), print_on);
  std::ranges::sort(prints);
  prints.erase(std::ranges::unique(prints).begin(), prints.end());
  return {prints, interior::draw_atlas(prints)};
}

bool stands_on_floor(ItemKind kind) {
  return kind <= ItemKind::DripStand || kind == ItemKind::WetFloorSign || kind >= ItemKind::Bed;
}

ItemMesh mesh_item(const Model& model, const Printed& printed) {
  std::vector<const Patch*> patches;
  patches.reserve(model.patches.size());
  for (const Patch& patch : model.patches) patches.push_back(&patch);
  const interior::Tracer tracer(patches);

  ItemMesh mesh;
  std::vector<std::uint32_t> firsts;
  for (const Patch& patch : model.patches) {
    firsts.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
    for (const interior::Corner& corner : interior::corners_of(patch))
      mesh.vertices.push_back(
          vertex_of(corner.position, corner.normal, patch.material,
                    patch.material.glows ? 2 : openness(tracer, corner.position, corner.normal),
                    printed.uv_of(patch, corner.chart_m)));
  }
  for (std::size_t level = 0; level < mesh.details.size(); ++level) {
    const auto first = static_cast<std::uint32_t>(mesh.indices.size());
    for (std::size_t i = 0; i < patches.size(); ++i)
      for (const std::uint32_t index :
           interior::triangles_of(*patches[i], interior::kDetailTolerancesM[level]))
        mesh.indices.push_back(firsts[i] + index);
    mesh.details[level] = {first, static_cast<std::uint32_t>(mesh.indices.size()) - first};
  }
  measure(mesh);
  return mesh;
}

ItemArt model_items(const interior::Palette& palette) {
  std::vector<Model> models(kItemKindNames.size());
  for (std::size_t i = 0; i < models.size(); ++i) {
    Kit kit(models[i], palette, kItemKindNames[i]);
    add_item(kit, static_cast<ItemKind>(i));
  }
  const Printed printed = print_all(models);
  ItemArt art{std::vector<ItemMesh>(models.size()), printed.atlas.image};
  parallel_for(models.size(), [&](std::size_t i) {
    art.meshes[i] = mesh_item(models[i], printed);
    const auto kind = static_cast<ItemKind>(i);
    if (stands_on_floor(kind))
      add_shadow(art.meshes[i], {to_plan(extent_of(kind).low), to_plan(extent_of(kind).high)});
  });
  return art;
}

}  // namespace

ItemArt make_item_art(const ArtCache& cache) {
  const std::filesystem::path path = shipped_path("assets/interior.xml");
  return cache.fetch("items", content_key(kSourceHash, require(read_file(path))), [&] {
    return model_items(require(interior::read_palette(path, interior::Daytime::Day)));
  });
}

}  // namespace wardsim::items
