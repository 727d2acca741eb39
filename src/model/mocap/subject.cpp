#include "model/mocap/subject.h"

#include <algorithm>
#include <cmath>

#include "model/mocap/gaps.h"
#include "model/mocap/linear.h"

namespace wardsim::mocap {
namespace {

bool opens_with_jump(const SkeletonFit& fit) {
  if (fit.capture.frames < 3) return false;
  const auto greatest_turn_rad = [&](std::size_t frame) {
    double most = 0;
    for (const LimbMotion& limb : fit.synthesis.motion)
      if (!limb.measured.empty())
        most = std::max(
            most, glm::length(vector_of((limb.measured[frame].inverse() * limb.measured[frame + 1]).real)));
    return most;
  };
  return greatest_turn_rad(0) > 0.4 + 3 * greatest_turn_rad(1);
}

Attitudes corrected(Attitudes turns, const motion::Quat& correction) {
  for (motion::Quat& turn : turns) turn *= correction;
  return turns;
}

}  // namespace

Subject::Subject(const SkeletonFit& fit)
    : fit_(&fit), upright_(fit.capture.up, Vec3d(0, 1, 0)), first_(opens_with_jump(fit) ? 1 : 0) {}

std::optional<LimbId> Subject::found_joint(const std::string& name) const {
  for (const LimbId limb : fit_->body.limbs.ids())
    if (fit_->body.limbs[limb].joint == name && fit_->is_found(limb)) return limb;
  return std::nullopt;
}

Path Subject::joint(const std::string& name) const {
  const std::optional<LimbId> limb = found_joint(name);
  if (!limb) return landmark(name);
  Path path;
  for (std::size_t frame = first_; frame < fit_->capture.frames; ++frame)
    path.emplace_back(upright_ * fit_->synthesis.centre_at(*limb, frame));
  return path;
}

Path Subject::landmark(const std::string& name) const {
  const auto found = fit_->capture.landmarks.find(name);
  if (found == fit_->capture.landmarks.end()) return {};
  std::vector<std::optional<Vec3>> points(frames());
  for (std::size_t i = 0; i < points.size(); ++i)
    if (const std::optional<Vec3d>& point = found->second[first_ + i]) points[i] = Vec3(upright_ * *point);
  return std::ranges::any_of(points, &std::optional<Vec3>::has_value) ? bridged(points) : Path();
}

std::array<Path, 2> Subject::joints(const std::string& stem) const {
  const std::string left = sided_name(stem, Side::Left);
  const std::string right = sided_name(stem, Side::Right);
  if (found_joint(left) && found_joint(right)) return {joint(left), joint(right)};
  std::array<Path, 2> both{landmark(left), landmark(right)};
  return both[0].empty() || both[1].empty() ? std::array<Path, 2>() : both;
}

Path Subject::across(const std::string& stem) const {
  // Markers are put on in pairs, and so are the better guide to symmetry.
  Path marked = between(landmark(sided_name(stem, Side::Right)), landmark(sided_name(stem, Side::Left)));
  if (!marked.empty()) return marked;
  const std::array<Path, 2> both = joints(stem);
  return between(both[1], both[0]);
}

std::optional<float> Subject::length_m(const std::string& limb) const {
  for (const LimbLength& segment : fit_->segments)
    if (fit_->body.limbs[segment.limb].name == limb) return segment.length_m;
  return std::nullopt;
}

const std::vector<DualQuat>& Subject::frames_of(const std::string& limb) const {
  static const std::vector<DualQuat> kNone;
  const std::optional<LimbId> id = fit_->body.find(limb);
  // As measured: one hinge cannot do all that a wrist or an ankle does.
  return id ? fit_->synthesis.motion[*id].measured : kNone;
}

Attitudes Subject::turns(const std::string& limb) const {
  const std::vector<DualQuat>& frames = frames_of(limb);
  Attitudes turns;
  for (std::size_t frame = first_; frame < frames.size(); ++frame)
    turns.emplace_back(upright_ * frames[frame].real);
  return turns;
}

Path Subject::origins(const std::string& limb) const {
  const std::vector<DualQuat>& frames = frames_of(limb);
  Path path;
  for (std::size_t frame = first_; frame < frames.size(); ++frame)
    path.emplace_back(upright_ * frames[frame].shift());
  return path;
}

std::string sided_name(const std::string& stem, Side side) {
  return stem + (side == Side::Left ? "_l" : "_r");
}

Path between(const Path& from, const Path& to) {
  Path spans(std::min(from.size(), to.size()));
  for (std::size_t i = 0; i < spans.size(); ++i) spans[i] = to[i] - from[i];
  return spans;
}

float yaw_of(const motion::Quat& attitude) {
  const Vec3 left = attitude * Vec3(1, 0, 0);
  return std::atan2(-left.z, left.x);
}

Attitudes calibrated(Attitudes turns, const Attitudes& wanted, const std::vector<std::size_t>& frames) {
  Mat3d sum(0);
  for (const std::size_t i : frames) sum += Mat3d(glm::mat3_cast(glm::conjugate(turns[i]) * wanted[i]));
  return corrected(std::move(turns), motion::Quat(nearest_turn(sum)));
}

Attitudes calibrated(Attitudes turns, const Path& xs, const Path& ys) {
  // Not quite zero, so that markers that lie on each other still give a rotation.
  Vec3 x(1e-6f, 0, 0);
  Vec3 y(0, 1e-6f, 0);
  for (std::size_t i = 0; i < turns.size(); ++i) {
    x += glm::conjugate(turns[i]) * xs[i];
    y += glm::conjugate(turns[i]) * ys[i];
  }
  return corrected(std::move(turns), motion::aimed(y, glm::cross(x, y)));
}

}  // namespace wardsim::mocap
