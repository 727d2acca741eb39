// Everything needed to draw the equipment of a cleaning exercise, and the tools, as plain data.
#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include "art/cache/cache.h"
#include "art/interior/room_art.h"
#include "model/cleaning/exercise.h"

namespace wardsim::equipment {

struct SkinVertex {
  Vec3 position{0};
  Vec3 normal{0};
  Vec3 albedo{0};  ///< Linear.
  float gloss = 0;
  float lift = 0;  ///< Light of its own, as a share of the room's.
  Vec2 uv{0};      ///< On the skin.
};

struct SkinMesh {
  std::vector<SkinVertex> vertices;
  std::vector<std::uint32_t> indices;

  static auto fields(auto& self) { return std::tie(self.vertices, self.indices); }
};

/// Where a pixel of the skin lies on the equipment.
struct SkinTexel {
  Vec3 position{0};
  Vec3 normal{0};
  std::uint32_t pixel = 0;
};

/// The channels of the skin.
enum SkinChannel : std::uint8_t { Shade, Wet, Gel };

struct EquipmentArt {
  std::vector<SkinMesh> pieces;  ///< By PieceId, in world space.
  SkinMesh floor_shadow;         ///< Its albedo multiplies the floor.
  SkinMesh bottle;               ///< These three are as tools.h has them.
  SkinMesh cloth;
  SkinMesh sleeve;
  /// One texture with a place for every surface. Shade holds the shadows and the grain; the rest is blank.
  interior::Image skin;
  std::vector<SkinTexel> texels;  ///< Of the pieces.

  static auto fields(auto& self) {
    return std::tie(self.pieces, self.floor_shadow, self.bottle, self.cloth, self.sleeve, self.skin,
                    self.texels);
  }
};

/// It may run on any thread. Throws a Refusal if the palette cannot be read.
EquipmentArt make_equipment_art(const cleaning::Exercise& exercise, const ArtCache& cache = ArtCache());

}  // namespace wardsim::equipment
