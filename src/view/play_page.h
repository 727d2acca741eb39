// A session in the window: the ward, the pause screen, and the way to its debrief.
#pragma once

#include <memory>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

/// `launch` must outlive it.
std::unique_ptr<Page> make_play_page(const ScreenText& text, const SessionSetup& setup, const Launch& launch);

}  // namespace wardsim
