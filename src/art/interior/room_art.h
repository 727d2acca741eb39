// One room type, modelled and lit: what the view uploads once and draws for every room of that type.
#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "art/interior/material.h"
#include "art/interior/probes.h"

namespace wardsim::interior {

using Rgba = std::array<std::uint8_t, 4>;

/// Clamps a display colour into bytes.
inline Rgba to_rgba(Vec3 colour, float alpha = 1) {
  const auto byte = [](float share) {
    return static_cast<std::uint8_t>(share <= 0 ? 0 : share >= 1 ? 255 : share * 255.99f);
  };
  return {byte(colour.r), byte(colour.g), byte(colour.b), byte(alpha)};
}

/// Display colours, top row first.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Rgba> pixels;

  static auto fields(auto& self) { return std::tie(self.width, self.height, self.pixels); }
};

struct Vertex {
  Vec3 position{0};
  Rgba colour{};  ///< Alpha is gloss.
  Rgba normal{};  ///< Mapped to 0..1. Alpha is the Tint.
  Vec2 light_uv{0};
  Vec2 pattern_uv{0};
};

/// Surfaces that one draw call can cover.
struct Layer {
  bool building = false;  ///< Walls, floor or ceiling: drawn after the things that hide them.
  bool lightmapped = false;
  Pattern pattern = Pattern::None;

  auto operator<=>(const Layer&) const = default;
};

struct IndexRange {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  bool operator==(const IndexRange&) const = default;
};

/// One triangle's use of an edge, anticlockwise round it.
struct EdgeFace {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  Vec3 normal{0};
};

/// An edge that can be an outline on the screen. On an open border, the second face has no normal.
struct Edge {
  std::array<EdgeFace, 2> faces{};
  float length_m = 0;
};

/// How far each level of detail may stray from the full shape.
constexpr std::array kDetailTolerancesM{0.f, 0.004f, 0.012f, 0.035f};

/// The part of one prop, or one stretch of building, that lies in one layer: the unit of culling.
struct Piece {
  Vec3 centre{0};
  float radius_m = 0;  ///< On the plan.
  std::uint32_t layer = 0;
  std::uint32_t extra = 0;  ///< Unless 0, only rooms whose Decor has this bit show it.
  std::array<IndexRange, kDetailTolerancesM.size()> details{};
  std::array<IndexRange, kDetailTolerancesM.size()> edges{};  ///< Of each detail, longest first.
  IndexRange from_above;  ///< Coarse, facing up, and with nothing that hangs overhead.
};

/// A lamp or a window that the floor mirrors: a rectangle with half-sides `u` and `v`.
struct Glint {
  Vec3 centre{0};
  Vec3 u{0};
  Vec3 v{0};
  Vec3 colour{0};
};

/// Vertices whose pattern_uv runs over one print, until the atlas is laid out.
struct PrintUse {
  Print print;
  IndexRange vertices;

  static auto fields(auto& self) { return std::tie(self.print, self.vertices); }
};

/// All in the room type's own space.
struct RoomArt {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Edge> edges;
  std::vector<Layer> layers;
  std::vector<Piece> pieces;  ///< In the order of their layers.
  Image lightmap;             ///< Albedo times light, tone-mapped.
  Image sunlit_lightmap;      ///< The same with the sun's patches. Empty if the sun does not come in.
  std::vector<Glint> glints;
  std::vector<PrintUse> prints;
  Probes probes;

  static auto fields(auto& self) {
    return std::tie(self.vertices, self.indices, self.edges, self.layers, self.pieces, self.lightmap,
                    self.sunlit_lightmap, self.glints, self.prints, self.probes);
  }
};

}  // namespace wardsim::interior
