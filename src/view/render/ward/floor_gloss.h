// The shine of a polished floor: each lamp and window in sight is mirrored as a soft patch that lies on it.
// That suits any outline, and costs only the pixels that shine.
#pragma once

#include "view/render/ward/room_view.h"

namespace wardsim {

/// Adds the patches to the frame's quads, in the ward's space.
void add_floor_glints(const Ward& ward, const interior::WardArt& art, const WardFrame& frame);

}  // namespace wardsim
