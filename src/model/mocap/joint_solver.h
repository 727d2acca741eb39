// The design equations of one joint.
//
// With P and C the frames of the parent and the child, the joint must do D = P* C at every instant. A point
// that the joint leaves in place is p in the parent and c in the child, so D c = p D as dual quaternions:
// 2 dual + real c - p real = 0. That is linear in p and c. Its least-squares solution is a point for a
// spherical joint, and a line for a revolute one.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "model/mocap/body_chains.h"
#include "model/mocap/limb_track.h"

namespace wardsim::mocap {

enum class JointFinding {
  Found,
  AxisOnly,   ///< A hinge whose joint before was not found, so that no point of its axis is the centre.
  OneAxis,    ///< A spherical joint that turned like a hinge: its centre could be anywhere on a line.
  RollOnly,   ///< A hinge that only rolled about the limb before it.
  Uncertain,  ///< It moved, but little beside how far its limbs strayed from any fixed joint.
  Still,
  Unseen,  ///< Its two limbs were not tracked together.
};

constexpr std::array<std::string_view, 7> kJointFindingNames{
    "found", "axis-only", "one-axis", "roll-only", "uncertain", "still", "unseen"};

/// In the spaces of its two limbs. Unless it was found, the centre only serves to play the motion back.
struct JointSolution {
  JointFinding finding = JointFinding::Unseen;
  Vec3d in_parent{0};
  Vec3d in_child{0};
  Vec3d parent_axis{0};  ///< Of a hinge that moved.
  Vec3d child_axis{0};
  double uncertainty_m = 0;  ///< The standard error of the centre, in its worst direction but a hinge's axis.

  bool moves() const { return finding < JointFinding::Still; }
};

/// `before` is the joint that carries the parent, if there is one.
JointSolution solve_joint(JointType type, const LimbTrack& parent, const LimbTrack& child,
                          const std::optional<JointSolution>& before);

}  // namespace wardsim::mocap
