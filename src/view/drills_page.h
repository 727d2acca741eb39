// The evacuation drills to choose from.
#pragma once

#include <memory>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

/// What the menu opens. `launch` must outlive it.
std::unique_ptr<Page> make_drills_page(const Launch& launch);

}  // namespace wardsim
