// The sheets that lie over the room: the briefing before a cleaning, and the pause in it.
#pragma once

#include <optional>

#include "view/cleaning/chore.h"
#include "view/ui/widgets.h"

namespace wardsim {

enum class CleaningChoice { Back, OpenFile, SetForClass, Practice, Exam };

/// `is_exam` leaves only that way to begin.
std::optional<CleaningChoice> draw_cleaning_briefing(Ui& ui, const cleaning::Exercise& exercise,
                                                     std::optional<bool> is_exam, bool asks_name);

enum class CleaningPauseChoice { Resume, Settings, Finish };

std::optional<CleaningPauseChoice> draw_cleaning_pause(Ui& ui, const Chore& chore);

/// Asks whether the trainee means to finish. Nothing until they answer.
std::optional<bool> draw_finish_question(Ui& ui, const Chore& chore);

}  // namespace wardsim
