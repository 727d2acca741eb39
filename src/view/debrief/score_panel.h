// The head of a debrief: the score, whether it is a pass, and how many there were of each verdict.
#pragma once

#include "training/records/record.h"
#include "view/ui/widgets.h"

namespace wardsim {

void draw_score_panel(Ui& ui, Rect area, const Record& record);

}  // namespace wardsim
