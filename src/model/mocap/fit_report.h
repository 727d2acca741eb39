// A fit in words, as JSON and as a table of angles. Nothing that was not found is given a figure.
#pragma once

#include <string>
#include <vector>

#include "model/mocap/fit.h"

namespace wardsim::mocap {

/// What the reader noticed, then each limb that is missing or long hidden, then each joint not found.
std::vector<Diagnostic> fit_warnings(const SkeletonFit& fit);

std::string fit_report_text(const SkeletonFit& fit);
std::string fit_report_json(const SkeletonFit& fit);
/// A row for each frame, in degrees from the reference pose.
std::string joint_angles_csv(const SkeletonFit& fit);

}  // namespace wardsim::mocap
