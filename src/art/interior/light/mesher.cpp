#include "art/interior/light/mesher.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "art/interior/light/edges.h"
#include "art/interior/prints/atlas.h"
#include "art/interior/tone.h"

namespace wardsim::interior {
namespace {

class Mesher {
 public:
  Mesher(const Model& model, std::span<const LitPatch> lit)
      : model_(&model), lit_(lit), first_vertices_(lit.size()) {
    art_.glints = model.glints;
    pack_lightmaps();
    std::map<std::pair<Layer, std::size_t>, std::vector<std::size_t>> members;
    for (std::size_t id = 0; id < lit.size(); ++id) {
      const Patch& patch = model.patches[id];
      if (!lit[id].hidden)
        members[{{patch.form == Form::Panel, lit[id].lightmapped, patch.material.pattern}, patch.group}]
            .push_back(id);
    }
    for (const auto& [key, ids] : members) add_piece(key.first, model.groups[key.second], ids);
  }

  RoomArt take() { return std::move(art_); }

 private:
  // Texel centres lie on a chart's edges and there are no mipmaps, so one texel of border is enough.
  void pack_lightmaps() {
    std::vector<glm::ivec2> sizes;
    float area = 1;
    for (const LitPatch& patch : lit_) {
      sizes.push_back(patch.lightmapped ? glm::ivec2(patch.colours.width, patch.colours.height) + 2
                                        : glm::ivec2(0));
      area += sizes.back().x * sizes.back().y;
    }
    shelving_ = shelve(sizes, static_cast<int>(std::sqrt(area) * 1.2f));
    Image& map = art_.lightmap;
    map = {shelving_.size.x, shelving_.size.y,
           std::vector<Rgba>(static_cast<std::size_t>(shelving_.size.x) * shelving_.size.y)};
    for (std::size_t id = 0; id < lit_.size(); ++id)
      if (lit_[id].lightmapped) paste_with_border(lit_[id].colours, shelving_.corners[id], 1, map);
    for (std::size_t id = 0; id < lit_.size(); ++id) {
      if (lit_[id].sunlit.pixels.empty()) continue;
      if (art_.sunlit_lightmap.pixels.empty()) art_.sunlit_lightmap = map;
      paste_with_border(lit_[id].sunlit, shelving_.corners[id], 1, art_.sunlit_lightmap);
    }
  }

  static Vec2 pattern_uv(const Patch& patch, Vec2 chart_m) {
    const Material& material = patch.material;
    if (material.repeat_m > 0) return (patch.pattern_origin_m + chart_m) / material.repeat_m;
    const Vec2 share = chart_m / patch.chart_size_m();
    return material.window.low + material.window.size() * Vec2(share.x, 1 - share.y);
  }

  void add_vertices(std::size_t id) {
    const Patch& patch = model_->patches[id];
    const Material& material = patch.material;
    const LitPatch& lit = lit_[id];
    const std::vector<Corner> corners = corners_of(patch);
    first_vertices_[id] = static_cast<std::uint32_t>(art_.vertices.size());
    if (material.pattern == Pattern::Print)
      art_.prints.push_back(
          {material.print, {first_vertices_[id], static_cast<std::uint32_t>(corners.size())}});
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Corner& corner = corners[i];
      Vertex vertex{
          corner.position, {}, to_rgba(corner.normal / 2.f + 0.5f), {}, pattern_uv(patch, corner.chart_m)};
      vertex.normal[3] = static_cast<std::uint8_t>(corner.tint);
      if (lit.lightmapped) {
        // The lightmap holds the patch's own colour, so an inlay needs only its ratio to that.
        vertex.colour = to_rgba(glm::pow(corner.albedo / glm::max(material.albedo, 1e-4f), Vec3(1 / kGamma)));
        const Vec2 texel(index_among(lit.us_m, corner.chart_m.x), index_among(lit.vs_m, corner.chart_m.y));
        vertex.light_uv = (Vec2(shelving_.corners[id]) + texel + 1.5f) / Vec2(shelving_.size);
      } else {
        vertex.colour =
            material.glows ? to_rgba(glm::pow(material.albedo, Vec3(1 / kGamma))) : lit.colours.pixels[i];
      }
      vertex.colour[3] = to_rgba(Vec3(material.gloss))[0];
      art_.vertices.push_back(vertex);
    }
  }

  IndexRange add_triangles(const std::vector<std::size_t>& ids, float tolerance_m) {
    const auto first = static_cast<std::uint32_t>(art_.indices.size());
    for (const std::size_t id : ids)
      for (const std::uint32_t index : triangles_of(model_->patches[id], tolerance_m))
        art_.indices.push_back(first_vertices_[id] + index);
    return {first, static_cast<std::uint32_t>(art_.indices.size()) - first};
  }

  IndexRange add_upward_triangles(IndexRange from) {
    const auto first = static_cast<std::uint32_t>(art_.indices.size());
    for (std::uint32_t i = from.first; i < from.first + from.count; i += 3) {
      const std::array triangle{art_.indices[i], art_.indices[i + 1], art_.indices[i + 2]};
      const auto plan = [&](int corner) { return to_plan(art_.vertices[triangle[corner]].position); };
      if (cross(plan(1) - plan(0), plan(2) - plan(0)) > 1e-4f)
        art_.indices.insert(art_.indices.end(), triangle.begin(), triangle.end());
    }
    return {first, static_cast<std::uint32_t>(art_.indices.size()) - first};
  }

  void add_piece(const Layer& layer, const Group& group, const std::vector<std::size_t>& ids) {
    if (art_.layers.empty() || art_.layers.back() != layer) art_.layers.push_back(layer);
    for (const std::size_t id : ids) add_vertices(id);
    Vec3 low = art_.vertices.back().position;
    Vec3 high = low;
    for (const Vertex& vertex : std::span(art_.vertices).subspan(first_vertices_[ids.front()])) {
      low = glm::min(low, vertex.position);
      high = glm::max(high, vertex.position);
    }
    Piece piece{(low + high) / 2.f, glm::length(to_plan(high - low)) / 2,
                static_cast<std::uint32_t>(art_.layers.size() - 1), group.extra};
    for (std::size_t level = 0; level < piece.details.size(); ++level) {
      const float tolerance_m = kDetailTolerancesM[level];
      piece.details[level] = add_triangles(ids, tolerance_m);
      // Pictures lie on something that is outlined itself. A level is only used where its tolerance is under
      // a pixel.
      if (layer.pattern <= Pattern::Vinyl)
        piece.edges[level] = add_edges(art_, layer, piece.details[level], std::max(7 * tolerance_m, 0.012f));
    }
    if (!group.overhead) piece.from_above = add_upward_triangles(piece.details.back());
    art_.pieces.push_back(piece);
  }

  const Model* model_;
  std::span<const LitPatch> lit_;
  std::vector<std::uint32_t> first_vertices_;
  Shelving shelving_;
  RoomArt art_;
};

}  // namespace

RoomArt mesh_room(const Model& model, std::span<const LitPatch> lit) { return Mesher(model, lit).take(); }

}  // namespace wardsim::interior
