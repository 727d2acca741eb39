// Measured walking, from assets/gait.xml: joint angles over a stride, and its length at each speed.
#pragma once

#include <filesystem>
#include <vector>

namespace wardsim::motion {

/// An angle over one stride of one side, which runs from heel strike at phase 0 to the next at 1.
struct GaitCurve {
  std::vector<float> samples_rad;  ///< Evenly spaced; the first is not repeated.

  /// Smooth, and periodic in `phase`.
  float at(float phase) const;
};

struct Gait {
  float stride_at_1mps_m = 0;
  float stride_exponent = 0;
  float curves_stride_m = 0;  ///< The stride that the leg curves make on the bind skeleton.
  GaitCurve hip;
  GaitCurve knee;
  GaitCurve ankle;
  GaitCurve pelvis_turn;
  GaitCurve pelvis_list;
  GaitCurve shoulder;
  GaitCurve elbow;

  /// Two steps of someone `scale` times the bind height.
  float stride_m(float speed_mps, float scale) const;
  /// Toe up is positive.
  float foot_pitch_rad(float phase) const { return hip.at(phase) - knee.at(phase) + ankle.at(phase); }
};

/// Use inside attempt().
Gait read_gait(const std::filesystem::path& path);

}  // namespace wardsim::motion
