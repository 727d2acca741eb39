// Meshes name their colours, and each person's palette fills them in, so one mesh serves many people.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <glm/vec4.hpp>

#include "base/geometry.h"
#include "model/cast/look.h"

namespace wardsim::people {

enum class Dye : std::uint8_t {
  White,  ///< For what is the same colour on everyone.
  Skin,
  Palm,
  Hand,  ///< Skin or glove, for the farthest detail.
  Hair,
  Brow,
  Iris,
  Top,
  Trim,
  Trousers,
  Shoes,
  Accent,
};

constexpr std::size_t kDyeCount = static_cast<std::size_t>(Dye::Accent) + 1;

/// By Dye: a linear colour, and in w how much it scatters light as skin does.
using Palette = std::array<glm::vec4, kDyeCount>;

/// No uniform is of either colour.
constexpr Srgb kGloveViolet = 0x9464f4;
constexpr Srgb kIsolationYellow = 0xfae070;

Vec3 linear(Srgb colour);
Palette palette_of(const Colours& colours, bool gloved);

}  // namespace wardsim::people
