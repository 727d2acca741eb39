// Reading one file of assets/clips.
#pragma once

#include "base/xml.h"
#include "model/motion/clip_parts.h"
#include "model/motion/clips.h"

namespace wardsim::motion {

/// Everything but the name and the twin, which belong to the library. Use inside attempt().
Clip read_clip(const XmlElement& root, const ClipParts& parts, const FixtureKinds& kinds);

}  // namespace wardsim::motion
