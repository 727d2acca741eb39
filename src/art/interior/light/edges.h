// Finds the edges that can be outlines on the screen, so that the view can smooth them without multisampling.
#pragma once

#include "art/interior/room_art.h"

namespace wardsim::interior {

/// Appends to the room's edges those of some of its triangles, longest first, and none under `shortest_m`.
IndexRange add_edges(RoomArt& room, const Layer& layer, IndexRange triangles, float shortest_m);

}  // namespace wardsim::interior
