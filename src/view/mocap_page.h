// A motion capture file beside the skeleton that is fitted to it.
#pragma once

#include <memory>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

/// What the menu opens. `launch` must outlive it.
std::unique_ptr<Page> make_mocap_page(const Launch& launch);

}  // namespace wardsim
