// The world between two ticks, so that any frame rate shows smooth motion.
#pragma once

#include "sim/snapshot.h"
#include "training/gaze.h"

namespace wardsim {

/// `share` of the way from `before` to `after`. Who is there, and whatever cannot be blended, is as in
/// `after`.
Snapshot interpolate(const Snapshot& before, const Snapshot& after, float share);

Gaze mix_gazes(const Gaze& from, const Gaze& to, float share);

}  // namespace wardsim
