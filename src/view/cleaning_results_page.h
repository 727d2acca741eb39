// The debrief of a cleaning, made from its record alone.
#pragma once

#include <memory>

#include "training/records/record.h"
#include "view/page.h"

namespace wardsim {

class CleaningRoom;

/// With the `room` in which it has just been finished, it lies over that room's briefing.
std::unique_ptr<Page> make_cleaning_results_page(Record record, std::shared_ptr<CleaningRoom> room = {});

}  // namespace wardsim
