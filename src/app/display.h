// Drawing where there is no desktop.
#pragma once

#include "view/window/picture.h"

namespace wardsim {

/// With no display, replaces this process with the same command under xvfb-run, on a screen of this size.
void ensure_display(PixelSize screen);

}  // namespace wardsim
