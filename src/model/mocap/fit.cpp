#include "model/mocap/fit.h"

#include <cmath>

#include "base/paths.h"

namespace wardsim::mocap {
namespace {

double marker_error_m(const Capture& capture, const Synthesis& synthesis) {
  double sum = 0;
  double count = 0;
  for (const LimbMarker& marker : capture.markers) {
    for (std::size_t frame = 0; frame < capture.frames && !marker.is_borrowed; ++frame) {
      if (!marker.track[frame]) continue;
      const Vec3d error =
          synthesis.motion[marker.limb].recovered[frame] * marker.local - *marker.track[frame];
      sum += glm::dot(error, error);
      ++count;
    }
  }
  return std::sqrt(sum / count);
}

std::vector<LimbLength> measure_segments(const SkeletonFit& fit) {
  std::vector<LimbLength> segments;
  const auto centre = [&](LimbId joint) { return fit.synthesis.skeleton[joint].centre; };
  for (const std::vector<LimbId>& chain : fit.body.chains) {
    for (std::size_t i = 1; i < chain.size(); ++i) {
      LimbLength& segment = segments.emplace_back(LimbLength{chain[i - 1]});
      if (fit.is_found(chain[i - 1]) && fit.is_found(chain[i]))
        segment.length_m = glm::distance(centre(chain[i - 1]), centre(chain[i]));
    }
  }
  return segments;
}

}  // namespace

Result<SkeletonFit> fit_skeleton(const std::filesystem::path& path, const FitOptions& options) {
  return attempt([&] {
    SkeletonFit fit{read_body_chains(options.body.value_or(shipped_path("assets/mocap/body.xml")))};
    const NameMap names = read_name_map(options.names.value_or(shipped_path("assets/mocap/names.xml")));
    fit.capture = read_capture(path, fit.body, names, options.capture);
    fit.synthesis = synthesise(fit.body, fit.capture.limbs, fit.capture.frames);
    fit.rms_error_m = marker_error_m(fit.capture, fit.synthesis);
    fit.segments = measure_segments(fit);
    return fit;
  });
}

std::filesystem::path sample_capture() { return shipped_path("assets/mocap/synthetic-wave.trc"); }

}  // namespace wardsim::mocap
