// From a capture file to a skeleton, its motion and how well they agree. docs/mocap.md is the manual.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/result.h"
#include "model/mocap/capture.h"
#include "model/mocap/synthesis.h"

namespace wardsim::mocap {

struct FitOptions {
  CaptureOptions capture;
  std::optional<std::filesystem::path> body;  ///< Each in place of the one in assets/mocap.
  std::optional<std::filesystem::path> names;
};

/// A limb between two joints of a chain.
struct LimbLength {
  LimbId limb;
  std::optional<double> length_m;  ///< If both were found.
};

struct SkeletonFit {
  BodyChains body;
  Capture capture;
  Synthesis synthesis;
  /// Between each marker and where the skeleton puts it, over all frames.
  double rms_error_m = 0;
  std::vector<LimbLength> segments;

  bool is_found(LimbId joint) const { return synthesis.skeleton[joint].finding == JointFinding::Found; }
};

Result<SkeletonFit> fit_skeleton(const std::filesystem::path& path, const FitOptions& options = {});

/// A synthetic capture that comes with the program.
std::filesystem::path sample_capture();

}  // namespace wardsim::mocap
