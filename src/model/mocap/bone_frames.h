// Limb frames from the bones of a BVH file, with every trace of where its joints are taken out.
#pragma once

#include "model/mocap/bvh.h"
#include "model/mocap/capture.h"

namespace wardsim::mocap {

/// All but the up axis.
Capture frames_of_bones(const Bvh& bvh, const std::string& file, const BodyChains& body, const NameMap& names,
                        std::optional<double> unit_m);

}  // namespace wardsim::mocap
