// Limb frames from clusters of markers.
#pragma once

#include "model/mocap/capture.h"

namespace wardsim::mocap {

/// All but the up axis. Use inside attempt().
Capture frames_of_clusters(Trc trc, const std::string& file, const BodyChains& body, const NameMap& names,
                           std::optional<double> unit_m);

}  // namespace wardsim::mocap
