// Everything needed to draw what is not baked with its room, as plain data.
#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "art/cache/cache.h"
#include "art/interior/room_art.h"
#include "model/ward/item.h"

namespace wardsim::items {

struct ItemVertex {
  Vec3 position{0};
  interior::Rgba colour{};  ///< The albedo, gamma-encoded. Alpha is gloss.
  interior::Rgba normal{};  ///< Mapped to 0..1. Alpha is half the share of the room's light that it shows.
  Vec2 uv{0};
};

/// In the item's model space.
struct ItemMesh {
  std::vector<ItemVertex> vertices;
  std::vector<std::uint32_t> indices;
  std::array<interior::IndexRange, interior::kDetailTolerancesM.size()> details{};
  /// Black triangles to lay over the floor, whose alpha is their gloss. None for what is not on the floor.
  interior::IndexRange shadow;
  Vec3 centre{0};
  float radius_m = 0;

  static auto fields(auto& self) {
    return std::tie(self.vertices, self.indices, self.details, self.shadow, self.centre, self.radius_m);
  }
};

struct ItemArt {
  std::vector<ItemMesh> meshes;  ///< By ItemKind.
  interior::Image prints;        ///< Every surface is multiplied by it, if only by a white texel.

  static auto fields(auto& self) { return std::tie(self.meshes, self.prints); }
};

/// It may run on any thread. Throws a Refusal if the palette or the font cannot be read.
ItemArt make_item_art(const ArtCache& cache = ArtCache());

}  // namespace wardsim::items
