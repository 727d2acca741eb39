// The textures that every room shares. Those that tile are near white, since the material gives the colour.
#pragma once

#include <tuple>

#include "art/interior/palette.h"
#include "art/interior/room_art.h"

namespace wardsim::interior {

constexpr int kGalleryPictures = 8;
constexpr int kVitalsReadings = 8;
/// How much of a monitor's width its traces take.
constexpr float kVitalsTraceShare = 0.72f;

struct Patterns {
  Image wood;
  Image weave;
  Image vinyl;
  Image gallery;   ///< Pictures side by side, each in a white mount.
  Image vitals;    ///< Traces along the upper half, and sets of readings side by side in the lower.
  Image outdoors;  ///< Half the horizon, which runs across the middle.

  static auto fields(auto& self) {
    return std::tie(self.wood, self.weave, self.vinyl, self.gallery, self.vitals, self.outdoors);
  }
};

Patterns draw_patterns(Daytime daytime);

}  // namespace wardsim::interior
