// The person in a capture, in the ward's terms: y is up, and a limb's attitude is how it has turned from bind
// space. Limbs and joints go by their names in assets/mocap/body.xml.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/mocap/fit.h"
#include "model/motion/frame.h"

namespace wardsim::mocap {

/// Each by frame, and empty if the capture does not have it.
using Path = std::vector<Vec3>;
using Attitudes = std::vector<motion::Quat>;

class Subject {
 public:
  explicit Subject(const SkeletonFit& fit);

  /// The first frame that is used: some files open with a T-pose that is no part of the motion.
  std::size_t first_frame() const { return first_; }
  std::size_t frames() const { return fit_->capture.frames - first_; }
  float rate_hz() const { return static_cast<float>(fit_->capture.rate_hz); }

  /// Its centre if it was found, and otherwise its landmark.
  Path joint(const std::string& name) const;
  Path landmark(const std::string& name) const;
  /// Both of one kind, by Side: centres only if both were found. Both are empty if one is.
  std::array<Path, 2> joints(const std::string& stem) const;
  /// From the right one to the left one.
  Path across(const std::string& stem) const;
  std::optional<float> length_m(const std::string& limb) const;

  /// Of the limb's own frames, which are turned some fixed and unknown way.
  Attitudes turns(const std::string& limb) const;
  Path origins(const std::string& limb) const;

 private:
  std::optional<LimbId> found_joint(const std::string& name) const;
  const std::vector<DualQuat>& frames_of(const std::string& limb) const;

  const SkeletonFit* fit_;
  Quatd upright_;
  std::size_t first_;
};

std::string sided_name(const std::string& stem, Side side);
/// From `from` to `to`. Empty if either is.
Path between(const Path& from, const Path& to);
/// About the vertical, from facing +z.
float yaw_of(const motion::Quat& attitude);

/// `turns`, with the one fixed correction that brings them nearest to `wanted` in the chosen frames.
Attitudes calibrated(Attitudes turns, const Attitudes& wanted, const std::vector<std::size_t>& frames);
/// The same, so that on the whole their y lies along `ys`, and their x as near to `xs` as it can.
Attitudes calibrated(Attitudes turns, const Path& xs, const Path& ys);

}  // namespace wardsim::mocap
