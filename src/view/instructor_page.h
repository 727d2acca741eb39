// The instructor's screen: from a log to an assignment, and from hand-ins to grades.
#pragma once

#include <memory>

#include "view/page.h"

namespace wardsim {

std::unique_ptr<Page> make_instructor_page();

}  // namespace wardsim
