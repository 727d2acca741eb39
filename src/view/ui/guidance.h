// What the tutorial and the lessons say at each of their steps.
#pragma once

#include <optional>

#include "training/guide.h"
#include "view/ui/coach.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// The very next key to press. Nothing where the usual advice serves.
std::optional<Prompt> guide_advice(const ScreenText& text, const Session& session, const Guide& guide,
                                   const Draft& draft);

/// Cuts a card from the top of `column`: the step, and what it teaches.
void draw_guide_card(Ui& ui, Rect& column, const Session& session, const Guide& guide);

}  // namespace wardsim
