// The head of a debrief: the score, whether it is a pass, and how many there were of each verdict.
#pragma once

#include "training/records/record.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// The score in a ring, over two pieces of text, cut from the top of `area`.
void draw_score_dial(Ui& ui, Rect& area, const Record& record, std::string_view title,
                     std::string_view detail);

void draw_score_panel(Ui& ui, Rect area, const Record& record);

}  // namespace wardsim
