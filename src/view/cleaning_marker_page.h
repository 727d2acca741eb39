// The room after a cleaning, under an ultraviolet lamp: fluorescent gel glows wherever it was missed.
#pragma once

#include <memory>

#include "sim/cleaning/tracker.h"
#include "view/page.h"

namespace wardsim {

class CleaningRoom;

/// Both must outlive it.
std::unique_ptr<Page> make_cleaning_marker_page(const cleaning::Tracker& tracker, CleaningRoom& room);

}  // namespace wardsim
