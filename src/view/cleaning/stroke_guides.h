// What is drawn over the equipment: the strokes to make, and where to go next.
#pragma once

#include "view/cleaning/chore.h"
#include "view/render/viewpoint.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// For practice: the areas of what has been stepped up to, and a pin on what is due if that is elsewhere.
void draw_stroke_guides(Ui& ui, const Chore& chore, const Viewpoint& view);

/// A component's place in the order, on a pin that points to it.
void draw_component_pin(Canvas& canvas, const cleaning::Exercise& exercise, cleaning::ComponentId id,
                        const Viewpoint& view, Colour colour);

/// Beside the pointer: what a click would step up to.
void draw_step_tip(Ui& ui, const cleaning::Exercise& exercise, cleaning::ComponentId id);

/// Tells the trace where each component is ("surface.3"), and the points along the areas of the one that has
/// been stepped up to ("area.0.4").
void mention_components(Ui& ui, const Chore& chore, const Viewpoint& view);

}  // namespace wardsim
