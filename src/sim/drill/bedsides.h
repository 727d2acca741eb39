// Settles, once for all runs, where each patient is fetched from and whether their bed can leave.
#pragma once

#include <optional>

#include "sim/drill/drill_stage.h"

namespace wardsim::evacuation {

/// Nothing if no patient goes on wheels.
std::optional<Walls> wheeling_walls_of(const DrillStage& stage);

/// A patient whose bed cannot reach any exit is given a wheelchair, with a notice. Throws a Refusal if that
/// cannot either.
void lay_bedsides(DrillStage& stage);

}  // namespace wardsim::evacuation
