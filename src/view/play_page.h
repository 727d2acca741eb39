// A session in the window: the ward, the pause screen, and the way to its results.
#pragma once

#include <memory>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

/// `launch` must outlive it.
std::unique_ptr<Page> make_play_page(const ScreenText& text, const SessionSetup& setup, const Launch& launch);

/// With `before_session`, going back from it closes the page beneath too.
std::unique_ptr<Page> make_introduction_page(const Scenario& scenario, bool before_session);

}  // namespace wardsim
