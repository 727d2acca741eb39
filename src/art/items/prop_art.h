// The user's own models, made ready to draw as items are.
#pragma once

#include <vector>

#include "art/items/item_art.h"
#include "model/ward/ward.h"

namespace wardsim::items {

/// The part of one model that has one texture, and everywhere that it stands.
struct PropArt {
  ItemMesh mesh;
  interior::Image texture;
  std::vector<Placement> placements;
};

std::vector<PropArt> make_prop_art(const Ward& ward);

}  // namespace wardsim::items
