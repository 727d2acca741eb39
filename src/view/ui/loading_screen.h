// What shows while a ward is read and its art is made: the progress, and something to learn meanwhile.
#pragma once

#include <string_view>

#include "view/ui/widgets.h"

namespace wardsim {

/// Covers the whole window. `done` is the share of `stage` that is finished.
void draw_loading_screen(Ui& ui, std::string_view stage, float done);

}  // namespace wardsim
