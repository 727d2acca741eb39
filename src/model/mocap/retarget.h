// A captured person's motion on the ward's skeleton.
#pragma once

#include "model/mocap/subject.h"
#include "model/motion/recording.h"

namespace wardsim::mocap {

/// A pose for each of the subject's frames, with the feet not yet planted, wherever in the laboratory it was.
/// It has no parts if the capture shows neither both shoulders nor both hips.
motion::Recording retarget(const Subject& subject, bool with_legs);

}  // namespace wardsim::mocap
