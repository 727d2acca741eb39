// The sessions kept on this computer: their debriefs, a student's progress, and the hand-in file.
#pragma once

#include <memory>

#include "view/page.h"

namespace wardsim {

std::unique_ptr<Page> make_history_page();

}  // namespace wardsim
