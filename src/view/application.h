// The program in a window, from the loading screen to the feedback.
#pragma once

#include "view/launch.h"

namespace wardsim {

/// Runs until the user quits. Throws a Refusal if there is no window to be had, or nothing could be loaded.
void run_application(const Launch& launch);

}  // namespace wardsim
