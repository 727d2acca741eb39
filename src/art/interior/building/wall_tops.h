// The walls cut through, which is what makes the view from above read as a plan.
#pragma once

#include "art/interior/shapes/kit.h"
#include "model/ward/ward.h"

namespace wardsim::interior {

/// In the ward's space, just above the ceilings. It needs no light.
Model model_wall_tops(const Ward& ward, const Palette& palette);

}  // namespace wardsim::interior
