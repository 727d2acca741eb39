// The main menu, and where each of its choices leads.
#pragma once

#include <memory>

#include "view/page.h"

namespace wardsim {

std::unique_ptr<Page> make_menu_page();

}  // namespace wardsim
