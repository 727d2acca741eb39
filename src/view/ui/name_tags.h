// The id and job of each worker who is near and in sight, over their head.
#pragma once

#include <optional>

#include "training/session.h"
#include "view/render/viewpoint.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// `shown` is the snapshot as it is drawn. With `states`, each tag says what the walking model is doing
/// instead of the job. Returns the worker whose tag was clicked.
std::optional<AgentId> draw_name_tags(Ui& ui, const Session& session, const Snapshot& shown,
                                      const Viewpoint& viewpoint, bool states);

}  // namespace wardsim
