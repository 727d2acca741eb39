// The main menu, and where each of its choices leads.
#pragma once

#include <memory>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

/// `launch` must outlive it.
std::unique_ptr<Page> make_menu_page(const Launch& launch);

}  // namespace wardsim
