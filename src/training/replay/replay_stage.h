// The ward of a recording, as a stage to draw.
#pragma once

#include <memory>

#include "model/scenario/stage.h"
#include "training/replay/recording.h"

namespace wardsim {

/// Whether the stage already has the recording's ward, in the same light and with the same patient zones.
bool is_stage_of(const Recording& recording, const Stage& stage);

/// With today's cast and clips, and an empty log. Fixtures whose kind has gone are left out, and so are the
/// user's own models, whose files a recording does not hold.
Result<std::shared_ptr<const Stage>> load_stage_of(const Recording& recording);

}  // namespace wardsim
