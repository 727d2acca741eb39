#include "view/render/ward/overhead.h"

#include <algorithm>
#include <limits>
#include <map>
#include <unordered_map>

#include <glm/common.hpp>

namespace wardsim {
namespace {

/// Under a pixel at kOverheadUpToPxPerM.
constexpr float kOverheadSampleM = 0.03f;

/// Finds which triangles of a room are on top anywhere, by drawing them on a grid.
class TopSurface {
 public:
  TopSurface(const interior::RoomArt& art, float up_to_m)
      : art_(art), up_to_m_(up_to_m), on_top_(art.indices.size() / 3) {
    Polygon corners;
    for (const interior::Vertex& vertex : art.vertices) corners.push_back(to_plan(vertex.position));
    const Bounds bounds = bounds_of(corners);
    low_ = bounds.low;
    size_ = glm::ivec2((bounds.high - low_) / kOverheadSampleM) + 2;
    samples_.resize(static_cast<std::size_t>(size_.x) * size_.y);
    // What only some rooms of the type have hides nothing in the others.
    for (const bool extras : {false, true}) {
      for (const interior::Piece& piece : art.pieces)
        if ((piece.extra != 0) == extras) lay(piece);
      for (const Sample& sample : samples_)
        if (sample.triangle) on_top_[*sample.triangle] = true;
    }
  }

  bool shows(std::uint32_t first_index) const { return on_top_[first_index / 3]; }
  bool is_too_high(std::uint32_t first_index) const {
    return art_.vertices[art_.indices[first_index]].position.y > up_to_m_;
  }

 private:
  struct Sample {
    float height_m = std::numeric_limits<float>::lowest();
    std::optional<std::uint32_t> triangle;
  };

  void lay(const interior::Piece& piece) {
    for (std::uint32_t index = 0; index < piece.from_above.count; index += 3)
      lay((piece.from_above.first + index) / 3);
  }

  void lay(std::uint32_t triangle) {
    std::array<Vec2, 3> at{};
    Vec3 heights_m{0};
    for (int corner = 0; corner < 3; ++corner) {
      const Vec3 position = art_.vertices[art_.indices[3 * triangle + corner]].position;
      at[corner] = (to_plan(position) - low_) / kOverheadSampleM;
      heights_m[corner] = position.y;
    }
    const float area = cross(at[1] - at[0], at[2] - at[0]);
    if (area <= 0 || is_too_high(3 * triangle)) return;
    const Bounds box = bounds_of(at);
    const glm::ivec2 first(glm::ceil(box.low));
    const glm::ivec2 last(box.high);
    for (int y = first.y; y <= last.y; ++y)
      for (int x = first.x; x <= last.x; ++x) {
        const Vec2 point(x, y);
        const Vec3 shares = Vec3(cross(at[1] - point, at[2] - point), cross(at[2] - point, at[0] - point),
                                 cross(at[0] - point, at[1] - point)) /
                            area;
        Sample& sample = samples_[static_cast<std::size_t>(y) * size_.x + x];
        if (std::min({shares.x, shares.y, shares.z}) >= 0 && glm::dot(shares, heights_m) > sample.height_m)
          sample = {glm::dot(shares, heights_m), triangle};
      }
  }

  const interior::RoomArt& art_;
  float up_to_m_;
  Vec2 low_{0};
  glm::ivec2 size_{0};
  std::vector<Sample> samples_;
  std::vector<bool> on_top_;
};

struct OverheadMesh {
  std::vector<interior::Vertex> vertices;
  std::vector<std::uint32_t> indices;
};

/// By layer, and by lightmap if the layer has one.
using OverheadMeshes = std::map<std::pair<interior::Layer, const interior::Image*>, OverheadMesh>;

/// Too fine to see from here, and so not worth a texture.
bool has_faint_grain(const interior::Layer& layer) {
  using enum interior::Pattern;
  return layer.pattern == Vinyl || layer.pattern == Weave || (layer.pattern == Wood && !layer.building);
}

interior::Vertex in_place(interior::Vertex vertex, const Mat4& placed, const interior::Decor& decor,
                          float shade) {
  const auto shares = [](const interior::Rgba& bytes) { return Vec3(bytes[0], bytes[1], bytes[2]) / 255.f; };
  vertex.position = placed * glm::vec4(vertex.position, 1);
  const Vec3 tint = vertex.normal[3] == 0 ? Vec3(1) : decor.tints[vertex.normal[3]];
  vertex.colour = interior::to_rgba(shares(vertex.colour) * tint * shade, vertex.colour[3] / 255.f);
  vertex.normal = interior::to_rgba(Vec3(placed * glm::vec4(shares(vertex.normal) - 0.5f, 0)) + 0.5f, 0);
  return vertex;
}

void merge_room(const interior::RoomArt& art, const TopSurface& top, const Placement& placement,
                const interior::Decor& decor, OverheadMeshes& meshes) {
  const Mat4 placed = placement.plan_to_world();
  for (const interior::Piece& piece : art.pieces) {
    if ((piece.extra & ~decor.extras) != 0) continue;
    interior::Layer layer = art.layers[piece.layer];
    const float shade = has_faint_grain(layer) ? kGrainShade : 1;
    if (has_faint_grain(layer)) layer.pattern = interior::Pattern::None;
    OverheadMesh& mesh = meshes[{layer, layer.lightmapped ? &lightmap_of(art, decor) : nullptr}];
    std::unordered_map<std::uint32_t, std::uint32_t> merged;
    const auto [first, count] = piece.from_above;
    for (std::uint32_t index = first; index < first + count; ++index) {
      // A sliver missing from a floor would show as a line.
      if (layer.building ? top.is_too_high(index) : !top.shows(index)) continue;
      const auto [entry, is_new] = merged.try_emplace(art.indices[index], mesh.vertices.size());
      if (is_new) mesh.vertices.push_back(in_place(art.vertices[art.indices[index]], placed, decor, shade));
      mesh.indices.push_back(entry->second);
    }
  }
}

}  // namespace

WardOverhead::Merged::Merged(std::span<const interior::Vertex> corners, const Ogre::MaterialPtr& material,
                             bool is_building)
    : vertices(corners.size(), WardVertices::Use::WrittenOnce),
      batch(vertices, material, Mat4(1)),
      building(is_building) {
  vertices.write(corners);
}

WardOverhead::WardOverhead(const Ward& ward, const interior::WardArt& art, WardSurfaces& surfaces,
                           float up_to_m) {
  OverheadMeshes meshes;
  for (const RoomTypeId type : ward.types.ids()) {
    if (art.types[type].vertices.empty()) continue;
    const TopSurface top(art.types[type], up_to_m);
    for (const RoomId room : ward.rooms.ids())
      if (ward.rooms[room].type == type)
        merge_room(art.types[type], top, ward.rooms[room].placement, art.decor[room], meshes);
  }
  const interior::Image no_lightmap;
  for (const auto& [key, mesh] : meshes) {
    if (mesh.indices.empty()) continue;
    const auto& [layer, lightmap] = key;
    merged_
        .emplace_back(mesh.vertices, surfaces.material_for(layer, lightmap ? *lightmap : no_lightmap),
                      layer.building)
        .batch.choose(mesh.indices, {{0, static_cast<std::uint32_t>(mesh.indices.size())}});
  }
}

void WardOverhead::draw(WardDrawList& list) {
  for (Merged& each : merged_) list.add(each.batch, each.building ? 1 : 0);
}

}  // namespace wardsim
