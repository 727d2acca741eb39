// Smooth noise for wrinkles, grain and clouds.
#pragma once

#include <stb_perlin.h>

namespace wardsim::interior {

/// From about -1 to 1, with features a unit apart. Each `strand` is another field.
inline float noise(float x, float y, float strand = 0) {
  return stb_perlin_noise3(x, y, strand + 0.37f, 0, 0, 0);
}

/// Tiles as `u` and `v` run from 0 to 1. The counts of features must be powers of two, up to 256.
inline float tiling_noise(float u, float v, int across, int down) {
  return stb_perlin_noise3(u * across, v * down, 0.37f, across, down, 0);
}

}  // namespace wardsim::interior
