#include "app/display.h"

#include "base/platform.h"

namespace wardsim {

void ensure_display(PixelSize screen) {
  if (has_display()) return;
  restart_on_virtual_display(screen.width, screen.height);
  throw Refusal({.message =
                     "there is no display to draw on, and no xvfb-run to make one; install the packages xvfb "
                     "and xauth, or run this from a desktop session"});
}

}  // namespace wardsim
