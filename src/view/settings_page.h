// The user's settings, from the menu or the pause screen.
#pragma once

#include <memory>

#include "view/page.h"

namespace wardsim {

std::unique_ptr<Page> make_settings_page();

}  // namespace wardsim
