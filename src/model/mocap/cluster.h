// The rigid body that best follows a few markers.
#pragma once

#include <optional>
#include <span>

#include "model/mocap/limb_track.h"
#include "model/mocap/trc.h"

namespace wardsim::mocap {

/// Its probes are the markers' mean places, in order. Nothing if no frame shows three that are out of line.
std::optional<LimbTrack> track_cluster(std::span<const PointTrack* const> markers);

}  // namespace wardsim::mocap
