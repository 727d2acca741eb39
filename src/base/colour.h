// Colours as they are written in files and in code.
#pragma once

#include "base/geometry.h"

namespace wardsim {

/// A display colour to this power is linear light.
constexpr float kGamma = 2.2f;

/// The display colour that is written 0xRRGGBB.
inline Vec3 from_hex(unsigned hex) { return Vec3(hex >> 16 & 255, hex >> 8 & 255, hex & 255) / 255.f; }

}  // namespace wardsim
