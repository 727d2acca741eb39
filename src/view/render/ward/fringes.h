// Smooth edges without multisampling, which would double the cost of a frame in software: each outline gets a
// strip one pixel wide, in its surface's colour, that fades outwards.
#pragma once

#include "view/render/ward/batch.h"

namespace wardsim {

/// A viewpoint in one room's own space.
struct RoomEye {
  Vec3 position{0};
  Vec3 direction{0};
  float pixel_m = 0;  ///< A pixel's size at a depth of one metre.
};

/// Adds to `quads` the fringes of those edges that are outlines from `eye`. They run longest first, so it
/// stops at the first that is too short to matter at `nearest_m`.
void add_fringes(const interior::RoomArt& room, const interior::Layer& layer, interior::IndexRange edges,
                 const RoomEye& eye, float nearest_m, WardQuads& quads);

}  // namespace wardsim
