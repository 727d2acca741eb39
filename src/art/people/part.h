// A finished mesh, laid out as the GPU reads it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include "base/geometry.h"

namespace wardsim::people {

enum class Detail { Near, Mid, Far };
constexpr std::size_t kDetailCount = 3;
constexpr std::size_t index_of(Detail detail) { return static_cast<std::size_t>(detail); }

/// One for each value of a Pose's Face.
enum class Morph { Blink, MouthOpen, Smile, Brow };
constexpr Morph kAmountMorph = Morph::Blink;  ///< A prop has only the first.
constexpr std::size_t kMorphCount = 4;
constexpr std::size_t index_of(Morph morph) { return static_cast<std::size_t>(morph); }

/// assets/shaders/person.vert unpacks these.
struct PartVertex {
  Vec3 position{0};                       ///< In bind space, or a prop's own.
  std::array<std::uint8_t, 4> normal{};   ///< From -1 to 1; then openness.
  std::array<std::uint8_t, 4> tint{};     ///< The square root of half of each channel; then gloss.
  std::array<std::uint8_t, 4> dyes{};     ///< Two Dyes, the share of the second, and flatness.
  std::array<std::uint8_t, 4> bones{};    ///< The strongest first.
  std::array<std::uint8_t, 4> weights{};  ///< They sum to 255.
};

constexpr float kLongestMorphM = 0.25f;
/// By Morph: an offset as shares of kLongestMorphM, and a spare number.
using PartMorphs = std::array<std::array<std::int16_t, 4>, kMorphCount>;

struct Part {
  std::vector<PartVertex> vertices;
  std::vector<PartMorphs> morphs;  ///< By vertex; empty if nothing morphs.
  std::vector<std::uint16_t> indices;
  /// The indices after these draw the legs, which a blanket hides.
  std::uint32_t indices_above_legs = 0;

  static auto fields(auto& self) {
    return std::tie(self.vertices, self.morphs, self.indices, self.indices_above_legs);
  }
};

struct Mesh;

/// Whatever lies below `legs_below_m`, but for the hands, counts as legs.
Part finished(Mesh mesh, float legs_below_m = -1);

}  // namespace wardsim::people
