// What a session is, and what it asks of the trainee, on one sheet before it begins.
#pragma once

#include <optional>
#include <string>

#include "training/setup.h"
#include "view/ui/introduction_screen.h"

namespace wardsim {

/// With `asks_name`, it has the fields for the student's name and id.
std::optional<IntroductionChoice> draw_briefing_screen(Ui& ui, const SessionSetup& setup, bool asks_name);

/// "20 minutes", or "1:30 minutes" if they are not whole.
std::string length_in_words(const ScreenText& text, double seconds);

/// Each hazard of a safety round, beside its harmless twin.
void draw_hazard_table(Ui& ui, Rect area);

}  // namespace wardsim
