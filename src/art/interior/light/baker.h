// Lights models, and turns them into what the view draws.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "art/interior/light/light_field.h"
#include "art/interior/room_art.h"

namespace wardsim::interior {

struct BakeSettings {
  Sun sun;
  float level = 0.6f;  ///< See LightField.
  float texels_per_m = 40;
  float ray_share = 1;  ///< Less is quicker, and noisier.
};

/// The models share one space and light each other, so no seam shows where they join. `progress` is told the
/// share that is done, from any thread.
std::vector<RoomArt> bake(std::span<const Model> models, const BakeSettings& settings,
                          const std::function<void(float)>& progress);

/// For a model in which everything glows.
RoomArt mesh_unlit(const Model& model);

}  // namespace wardsim::interior
