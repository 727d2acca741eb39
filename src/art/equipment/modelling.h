// From the shapes of an equipment file to patches that can be lit and drawn.
#pragma once

#include "art/interior/palette.h"
#include "art/interior/shapes/model.h"
#include "model/cleaning/exercise.h"

namespace wardsim::equipment {

/// In world space.
interior::Model model_of(const cleaning::Piece& piece, const interior::Palette& palette);

}  // namespace wardsim::equipment
