// All that the solver is told of a limb.
#pragma once

#include <optional>
#include <vector>

#include "model/mocap/dual_quaternion.h"

namespace wardsim::mocap {

struct LimbTrack {
  /// From the limb's own space, wherever that lies on it, to the world. Nothing while it is hidden, and empty
  /// if the capture does not have this limb.
  std::vector<std::optional<DualQuat>> frames;
  /// Points round the origin of that space. An error in a frame is measured by how far it moves them.
  std::vector<Vec3d> probes;
  /// The noise in each coordinate of each probe, as a standard deviation.
  double jitter_m = 0;

  bool is_tracked() const { return !frames.empty(); }
};

}  // namespace wardsim::mocap
