// What a trainee who is practising should do next, in a sentence.
#pragma once

#include <optional>

#include "view/cleaning/chore.h"
#include "view/ui/coach.h"

namespace wardsim {

bool is_cleaning_fault(cleaning::EventKind kind);

/// The first that is not done.
std::optional<std::size_t> area_due(const cleaning::Tracker& tracker, cleaning::ComponentId id);

/// What has just gone wrong, if anything has.
std::optional<Prompt> cleaning_news(const ScreenText& text, const Chore& chore);
Prompt cleaning_advice(const ScreenText& text, const Chore& chore);

}  // namespace wardsim
