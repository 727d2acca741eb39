// One finding in words, as the debrief's list and the replay both show it.
#pragma once

#include "view/debrief/findings.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// Its badge and title, cut from the left of `row`.
void draw_verdict(Canvas& canvas, Rect& row, const Finding& finding);

/// What happened beside what was recorded, then why, cut from the top of `area`.
void draw_account(Ui& ui, Rect& area, const Finding& finding);
float account_height(const Canvas& canvas, const Finding& finding, float width);

}  // namespace wardsim
