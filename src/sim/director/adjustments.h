// The director's three ways to change the ward. None moves anybody, or alters a time that the log gives.
#pragma once

#include "sim/director/story.h"

namespace wardsim {

/// False if the ward no longer allows it.
bool adjust(const Shift& shift, const Attention& attention, const Beat& beat, Story& story, Random& random);

}  // namespace wardsim
