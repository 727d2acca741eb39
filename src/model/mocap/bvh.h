// Reading BVH: a hierarchy of bones, and its channels frame by frame.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "model/mocap/dual_quaternion.h"

namespace wardsim::mocap {

struct BvhChannel {
  enum class Kind { Position, Rotation, Scale };

  Kind kind = Kind::Rotation;
  int axis = 0;
  std::size_t column = 0;
};

/// An End Site is a bone with no name.
struct BvhBone {
  std::string name;
  std::optional<std::size_t> parent;
  Vec3d offset{0};
  std::vector<BvhChannel> channels;
};

struct Bvh {
  double rate_hz = 0;
  std::vector<BvhBone> bones;  ///< Parents first.
  std::vector<std::vector<float>> rows;
  std::vector<Diagnostic> warnings;

  /// Every bone's frame in the world.
  std::vector<DualQuat> pose(std::size_t frame, double unit_m) const;
};

/// `text` is UTF-8, and messages call it `file`. Use inside attempt().
Bvh parse_bvh(std::string_view text, const std::string& file);

}  // namespace wardsim::mocap
