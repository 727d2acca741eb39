// The spray and the wipe, and the disinfectant that both put down.
#pragma once

#include <array>
#include <string_view>

#include "model/cleaning/shape.h"

namespace wardsim::cleaning {

enum class Tool { None, Spray, Wipe };
constexpr std::array<std::string_view, 3> kToolNames{"none", "spray", "wipe"};

/// One row of a strokes file, in world space.
struct ToolPose {
  double time_s = 0;
  Tool tool = Tool::None;  ///< None while the button is up.
  Ray ray;
};

struct Limits {
  float least = 0;
  float greatest = 0;

  bool holds(float value) const { return value >= least && value <= greatest; }
};

struct ToolRules {
  float reach_m = 0;   ///< Beyond this it touches nothing.
  float radius_m = 0;  ///< Of the patch that it wets.
  // Good technique.
  Limits length_m;
  Limits angle_deg;  ///< From the surface's normal.
  Limits speed_mps;  ///< Of the patch.
};

/// A place that the tool passes over stays wet for `dries_s`, and `soak` times as long as the tool was on it
/// besides, up to `wettest_s`. So a slow stroke lasts the contact time, and a quick one must be repeated.
struct Disinfectant {
  float contact_s = 20;
  float dries_s = 12;
  float soak = 25;
  float wettest_s = 40;
};

}  // namespace wardsim::cleaning
