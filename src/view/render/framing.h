// Choosing where to stand for a good picture.
#pragma once

#include "model/scenario/stage.h"
#include "sim/snapshot.h"
#include "view/render/viewpoint.h"
#include "view/window/picture.h"

namespace wardsim {

/// A person's view, at the usual field of view.
Viewpoint eye_view(Vec3 eye, Vec3 direction, PixelSize pixels);

/// The whole ward.
Viewpoint top_view(const Ward& ward, PixelSize pixels);

/// From the side of its doorway, with its beds and everyone in it.
Viewpoint room_view(const Stage& stage, const Snapshot& snapshot, RoomId room, PixelSize pixels);

/// From wherever shows this person's hands best: close for someone at work, the whole body for a walker.
Viewpoint follow_view(const Stage& stage, const Snapshot& snapshot, const Figure& figure, PixelSize pixels);

}  // namespace wardsim
