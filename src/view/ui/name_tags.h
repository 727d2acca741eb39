// The id and job of each worker who is near and in sight, over their head.
#pragma once

#include <optional>

#include "training/session.h"
#include "view/render/viewpoint.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// Where a point of the world shows in a first-person view. Nothing if it is behind the eye or off to a side.
std::optional<Vec2> on_canvas(const Viewpoint& viewpoint, const Rect& bounds, Vec3 point);
/// The way back: the line of sight through a place on the canvas.
Vec3 through_canvas(const Viewpoint& viewpoint, const Rect& bounds, Vec2 place);

/// `shown` is the snapshot as it is drawn. With `states`, each tag says what the walking model is doing
/// instead of the job. Returns the worker whose tag was clicked.
std::optional<AgentId> draw_name_tags(Ui& ui, const Session& session, const Snapshot& shown,
                                      const Viewpoint& viewpoint, bool states);

}  // namespace wardsim
