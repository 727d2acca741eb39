// The keys or buttons that the user has now, as the introduction and the pause screen list them.
#pragma once

#include "sim/hygiene/rules.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// In three columns, which need 1000 by 400 units.
void draw_controls_guide(Ui& ui, const Rect& area, Rules rules);

}  // namespace wardsim
