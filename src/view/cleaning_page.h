// Cleaning mode, from its choice of practice or exam to its results.
#pragma once

#include <memory>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

/// What the menu opens. `launch` must outlive it.
std::unique_ptr<Page> make_cleaning_page(const Launch& launch);

}  // namespace wardsim
