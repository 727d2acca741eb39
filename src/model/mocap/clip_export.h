// A fitted capture as a clip of the ward's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/mocap/fit.h"
#include "model/motion/skeleton.h"

namespace wardsim::mocap {

/// A hand leaves the recording for a place on the ward, and is in contact with it for a while.
struct CapturedTouch {
  Side hand = Side::Right;
  std::string place;  ///< As in a key's `on`.
  float from_s = 0;
  float to_s = 0;
};

/// Times are seconds from the capture's first frame.
struct ClipOptions {
  float from_s = 0;
  std::optional<float> to_s;
  bool upper_body = false;  ///< The legs stay the ward's own.
  float turn_deg = 0;       ///< To the left of the way that the stance faces.
  std::string stance;       ///< By default none, or the bedside if there are touches.
  std::string shape = "relaxed";
  std::vector<CapturedTouch> touches;
};

struct ExportedClip {
  std::string xml;
  std::vector<Diagnostic> warnings;
};

Result<ExportedClip> export_clip(const SkeletonFit& fit, const ClipOptions& options = {});

}  // namespace wardsim::mocap
