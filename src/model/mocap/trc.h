// Reading TRC: the places of optical markers, frame by frame.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "model/mocap/dual_quaternion.h"

namespace wardsim::mocap {

/// By frame. Nothing in a gap.
using PointTrack = std::vector<std::optional<Vec3d>>;

struct Trc {
  double rate_hz = 0;
  std::optional<double> unit_m;  ///< If the header names one that we know.
  std::vector<std::string> names;
  std::vector<PointTrack> markers;  ///< In the file's unit.
  std::vector<Diagnostic> warnings;
};

/// `text` is UTF-8, and messages call it `file`. Use inside attempt().
Trc parse_trc(std::string_view text, const std::string& file);

}  // namespace wardsim::mocap
