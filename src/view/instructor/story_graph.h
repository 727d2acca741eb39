// One of the director's plans, drawn from left to right.
#pragma once

#include "sim/director/story.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// Under it goes the sentence of the step that is pointed at, or else of the story's constraint.
void draw_story_graph(Ui& ui, Rect area, const Story& story);

}  // namespace wardsim
