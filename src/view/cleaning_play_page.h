// A cleaning, from the first step into the room until it is finished.
#pragma once

#include <memory>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

class CleaningRoom;

/// It lies over the briefing, and gives way to the results. `room` must be ready.
std::unique_ptr<Page> make_cleaning_play_page(const Launch& launch, const PageFrame& frame,
                                              std::shared_ptr<CleaningRoom> room, bool is_exam);

}  // namespace wardsim
