// Gathers lit patches into one vertex buffer, one lightmap, and pieces at each level of detail.
#pragma once

#include <span>
#include <vector>

#include "art/interior/room_art.h"
#include "art/interior/shapes/model.h"

namespace wardsim::interior {

/// A patch's display colours: texels of a lightmap, or one for each vertex.
struct LitPatch {
  bool hidden = false;  ///< Buried in other shapes, and so left out.
  bool lightmapped = false;
  std::vector<float> us_m;  ///< Where the columns and rows of texels lie on the patch's chart.
  std::vector<float> vs_m;
  Image colours;  ///< Empty for a patch that glows.
  Image sunlit;   ///< Empty if no sun falls on it.
};

/// `lit` runs parallel to the model's patches. The probes are left to the caller.
RoomArt mesh_room(const Model& model, std::span<const LitPatch> lit);

}  // namespace wardsim::interior
