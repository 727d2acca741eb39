// Inverse kinematics on a skeleton that has been synthesised.
#pragma once

#include <span>

#include "model/mocap/synthesis.h"

namespace wardsim::mocap {

/// Settles the reference pose, and fills in the angles and the recovered frames of a chain, whose parent has
/// its own already.
void solve_angles(const BodyChains& body, const Table<LimbId, LimbTrack>& tracks,
                  std::span<const LimbId> chain, Synthesis& synthesis);

}  // namespace wardsim::mocap
