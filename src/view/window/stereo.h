// Showing each eye a picture of its own.
#pragma once

#include <array>
#include <string_view>

namespace wardsim {

enum class StereoMode {
  Off,
  SideBySide,  ///< Each eye's picture squeezed into half the width, as 3D televisions and projectors take it.
  Anaglyph,    ///< For glasses that are red on the left and cyan on the right.
};
constexpr std::array<std::string_view, 3> kStereoNames{"off", "side-by-side", "anaglyph"};

/// How far each eye is from the middle, as a share of the distance that lies in the plane of the screen. At
/// 2 m they are as far apart as a person's, and at any distance the depth is as easy to take in.
constexpr float kEyeOffsetShare = 1.f / 64;

}  // namespace wardsim
