#include "model/mocap/joint_solver.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "model/mocap/linear.h"

namespace wardsim::mocap {
namespace {

constexpr std::size_t kFewestPoses = 3;
/// As a root mean square: half a degree.
constexpr double kLeastTurnRad = 0.0087;
constexpr double kMostUncertaintyM = 0.03;
/// A hinge that also turns other ways has a pivot, if this bounds the error even were none to average out.
constexpr double kSurePivotM = 0.02;
constexpr double kShortestLimbM = 0.03;

/// The noise in a limb's frames moves its point c by this form in c, as a mean square.
Mat3d noise_of(const LimbTrack& limb) {
  if (limb.jitter_m == 0) return Mat3d(0);
  Mat3d inertia(0);
  for (const Vec3d& probe : limb.probes)
    inertia += Mat3d(glm::dot(probe, probe)) - glm::outerProduct(probe, probe);
  const Mat3d wobble = glm::inverse(inertia) * (limb.jitter_m * limb.jitter_m);
  const Mat3d noise = Mat3d(wobble[0][0] + wobble[1][1] + wobble[2][2]) - wobble;
  // The form holds for small angles only.
  return noise * std::min(1.0, 0.1 / (noise[0][0] + noise[1][1] + noise[2][2]));
}

/// The normal equations in the parent's point, with the child's eliminated. Noise looks like movement, and
/// would draw the centre towards the markers, so its expected share is taken off.
class DesignEquations {
 public:
  DesignEquations(const LimbTrack& parent, const LimbTrack& child) {
    for (std::size_t i = 0; i < std::min(parent.frames.size(), child.frames.size()); ++i)
      if (parent.frames[i] && child.frames[i])
        poses_.push_back(child.frames[i]->inverse() * *parent.frames[i]);
    if (!has_poses()) return;
    const double share = 1.0 / static_cast<double>(poses_.size());
    Vec3d back(0);
    for (const DualQuat& pose : poses_) {
      turn_ += glm::mat3_cast(pose.real) * share;
      shift_ += pose.shift() * share;
      back += pose.inverse().shift() * share;
    }
    gain_ = glm::inverse(Mat3d(1) - noise_of(child));
    movement_ = Mat3d(1) - noise_of(parent) - glm::transpose(turn_) * gain_ * turn_;
    noise_ = Mat3d(1) - glm::transpose(turn_) * turn_ - movement_;
    right_ = back + glm::transpose(turn_) * gain_ * shift_;
    spectrum_ = spectrum_of(movement_);
  }

  bool has_poses() const { return poses_.size() >= kFewestPoses; }

  /// Whether the centre shows along a direction, of which 0 is the faintest and a hinge's axis.
  bool shows(int direction) const {
    const Vec3d along = spectrum_.vectors[direction];
    return spectrum_.values[direction] >
           std::max(kLeastTurnRad * kLeastTurnRad, glm::dot(along, noise_ * along));
  }
  double turn_rad(int direction) const { return std::sqrt(spectrum_.values[direction]); }
  Vec3d axis() const { return spectrum_.vectors[0]; }

  /// The best axis of those that are square to `limb`.
  Vec3d axis_across(Vec3d limb) const {
    const Mat3d along = glm::outerProduct(limb, limb) / glm::dot(limb, limb);
    const Mat3d across = Mat3d(1) - along;
    return spectrum_of(across * movement_ * across + along * 10.0).vectors[0];
  }

  /// The solution, but as near to `guess` as can be in the directions before `first`.
  Vec3d centre(int first, Vec3d guess) const {
    Vec3d point(0);
    for (int i = 0; i < 3; ++i) {
      const Vec3d along = spectrum_.vectors[i];
      point += along * (i < first ? glm::dot(along, guess) : glm::dot(along, right_) / spectrum_.values[i]);
    }
    return point;
  }
  Vec3d point_in_child(Vec3d point) const { return gain_ * (turn_ * point + shift_); }
  Vec3d axis_in_child(Vec3d axis) const { return glm::normalize(turn_ * axis + Vec3d(1e-12)); }

  struct Misfit {
    double deviation_m = 0;  ///< In one coordinate.
    double samples = 1;      ///< That are independent: skin strays one way for many frames on end.
  };

  Misfit misfit(Vec3d point) const {
    const Vec3d mean = turn_ * point + shift_;
    Misfit misfit;
    Vec3d before(0);
    for (const DualQuat& pose : poses_) {
      const Vec3d error = pose * point - mean;
      misfit.deviation_m += glm::dot(error, error);
      for (int axis = 0; axis < 3; ++axis) misfit.samples += error[axis] * before[axis] < 0 ? 1.0 / 3 : 0;
      before = error;
    }
    misfit.deviation_m = std::sqrt(misfit.deviation_m / (3.0 * static_cast<double>(poses_.size())));
    return misfit;
  }

 private:
  std::vector<DualQuat> poses_;  ///< From the parent's space to the child's.
  Mat3d turn_{0};                ///< Their mean, which is no rotation.
  Vec3d shift_{0};
  Mat3d gain_{1};
  Mat3d movement_{0};
  Mat3d noise_{0};
  Vec3d right_{0};
  Spectrum spectrum_;
};

/// `faintest` is the first direction in which `centre` was solved for.
JointSolution solution_at(const DesignEquations& equations, Vec3d centre, int faintest) {
  const DesignEquations::Misfit misfit = equations.misfit(centre);
  const double uncertainty_m =
      misfit.deviation_m / (equations.turn_rad(faintest) * std::sqrt(misfit.samples));
  return {.finding = uncertainty_m > kMostUncertaintyM ? JointFinding::Uncertain : JointFinding::Found,
          .in_parent = centre,
          .in_child = equations.point_in_child(centre),
          .uncertainty_m = uncertainty_m};
}

JointSolution solve_spherical(const DesignEquations& equations) {
  if (equations.shows(0)) return solution_at(equations, equations.centre(0, {}), 0);
  JointSolution solution = solution_at(equations, equations.centre(1, Vec3d(0)), 1);
  solution.finding = JointFinding::OneAxis;
  return solution;
}

bool has_pivot(const DesignEquations& equations) {
  return equations.shows(0) &&
         equations.misfit(equations.centre(0, {})).deviation_m < kSurePivotM * equations.turn_rad(0);
}

/// A real wrist or ankle turns several ways. Its hinge is laid through its pivot and square to the limb, so
/// that the pivot is still the point of the axis nearest the joint before.
JointSolution solve_revolute(const DesignEquations& equations, const std::optional<JointSolution>& before) {
  const Vec3d start = before ? before->in_child : Vec3d(0);
  const bool has_start = before && before->finding == JointFinding::Found;
  const bool pivots = has_pivot(equations);
  const int faintest = pivots ? 0 : 1;
  JointSolution solution = solution_at(equations, equations.centre(faintest, start), faintest);
  const Vec3d limb = solution.in_parent - start;
  const bool has_length = glm::length(limb) > kShortestLimbM;
  solution.parent_axis = pivots && has_start && has_length ? equations.axis_across(limb) : equations.axis();
  solution.child_axis = equations.axis_in_child(solution.parent_axis);
  if (solution.finding != JointFinding::Found || pivots) return solution;
  if (!has_start) solution.finding = JointFinding::AxisOnly;
  if (has_start && !has_length) solution.finding = JointFinding::RollOnly;
  return solution;
}

}  // namespace

JointSolution solve_joint(JointType type, const LimbTrack& parent, const LimbTrack& child,
                          const std::optional<JointSolution>& before) {
  const DesignEquations equations(parent, child);
  if (!equations.has_poses()) return {};
  if (!equations.shows(1) || !equations.shows(2)) {
    const Vec3d middle = equations.point_in_child(Vec3d(0));
    return {.finding = JointFinding::Still, .in_child = middle};
  }
  return type == JointType::Spherical ? solve_spherical(equations) : solve_revolute(equations, before);
}

}  // namespace wardsim::mocap
