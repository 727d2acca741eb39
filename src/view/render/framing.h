// Choosing where to stand for a good picture.
#pragma once

#include <span>
#include <vector>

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

/// Where a camera stands for each of `snapshots`, about a second apart, to keep one person's hands in view
/// with few cuts. The person must be in them all. Those near `key` matter most.
std::vector<Vec3> camera_places(const Stage& stage, std::span<const Snapshot> snapshots, AgentId person,
                                std::size_t key);

/// With a lens that shows someone at `target` from the knees up.
Viewpoint tracking_view(Vec3 eye, Vec3 target, PixelSize pixels);

/// Of a small thing, from a few steps away.
Viewpoint thing_view(const Ward& ward, const Snapshot& snapshot, Vec3 thing, PixelSize pixels);

}  // namespace wardsim
