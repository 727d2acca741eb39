// Watching for what a story says that people will do.
#pragma once

#include "sim/director/story.h"

namespace wardsim {

enum class Outlook { Waiting, Observed, Failed };

/// A prediction fails when its time to live is over, when the trainee has gone elsewhere, or when the worker
/// has passed the point.
Outlook outlook_of(const Shift& shift, const Attention& attention, const Beat& beat, const Story& story);

}  // namespace wardsim
