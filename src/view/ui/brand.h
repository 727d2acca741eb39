// The program's mark and name.
#pragma once

#include "view/ui/widgets.h"

namespace wardsim {

/// From the left of `row`, which is 64 units high.
void draw_brand(Ui& ui, Rect row);

}  // namespace wardsim
