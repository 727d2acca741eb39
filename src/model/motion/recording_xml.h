// The <recording> of a clip, which docs/mocap.md describes.
#pragma once

#include <string>
#include <string_view>

#include "base/xml.h"
#include "model/motion/clip_parts.h"
#include "model/motion/recording.h"

namespace wardsim::motion {

/// For a clip that lasts `duration_s`. Use inside attempt().
Recording read_recording(const XmlElement& element, const ClipParts& parts, float duration_s);

/// `shape` names the shape of the hands.
std::string recording_xml(const Recording& recording, std::string_view shape);

}  // namespace wardsim::motion
