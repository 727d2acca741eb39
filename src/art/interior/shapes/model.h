// A room's shapes and lamps, before they are lit.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "art/interior/room_art.h"
#include "art/interior/shapes/patch.h"

namespace wardsim::interior {

/// A one-sided rectangle with sides `u` and `v`, which shines along their cross product.
struct Lamp {
  Vec3 centre{0};
  Vec3 u{0};
  Vec3 v{0};
  Vec3 radiance{0};
  float focus = 0;  ///< Above 0, it is a spot, and this is the cosine of its half angle.
};

/// Patches that are shown and hidden together.
struct Group {
  bool overhead = false;    ///< Left out of the view from above.
  std::uint32_t extra = 0;  ///< See Piece::extra.
};

struct Model {
  std::vector<Patch> patches;
  std::vector<Group> groups;
  std::vector<Lamp> lamps;
  std::vector<Glint> glints;
  Polygon outline;
};

inline std::vector<const Patch*> patches_of(std::span<const Model> models) {
  std::vector<const Patch*> patches;
  for (const Model& model : models)
    for (const Patch& patch : model.patches) patches.push_back(&patch);
  return patches;
}

}  // namespace wardsim::interior
