// A synthetic person whose joints are known exactly, moved by plain matrices and written as TRC or BVH.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include <glm/vec3.hpp>

#include "model/mocap/fit.h"

namespace wardsim {

constexpr double kPuppetUpperArmM = 0.31;
constexpr double kPuppetForearmM = 0.26;
constexpr double kPuppetThighM = 0.44;
constexpr double kPuppetShankM = 0.42;

/// It marches, swings its left arm and waves its right. The foot that it stands on stays put.
struct Puppet {
  int frames = 181;
  double rate_hz = 30;
  double stride_rad = 0;  ///< With any, it walks forwards.
  bool on_treadmill = false;
  bool is_z_up = false;
  double unit_m = 0.001;
  /// Multiplies the angles about x, y and z of the joints that it names.
  std::map<std::string, glm::dvec3, std::less<>> stiffness;

  double noise_m = 0;
  int seed = 1;
  std::function<bool(std::string_view marker, int frame)> is_hidden;
  std::string channels = "ZXY";

  /// In metres, in the file's axes.
  glm::dvec3 joint_at(std::string_view joint, int frame) const;
  std::string trc() const;
  std::string bvh() const;
};

Result<mocap::SkeletonFit> fit_text(std::string_view text, const mocap::FitOptions& options = {});
mocap::LimbId limb_of_joint(const mocap::SkeletonFit& fit, std::string_view joint);
/// With the first `from` changed.
std::string edited(std::string text, std::string_view from, std::string_view to);

}  // namespace wardsim
