// A hint: what the watched worker's hands have touched, and what that calls for.
#pragma once

#include "training/tutor.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// What the trail says of an opportunity that the tutor has not marked yet.
enum class TrailHelp { None, Prompts, Answers };

/// Cuts a card from the top of `column`, with as many touches as it has room for.
void draw_hand_trail(Ui& ui, Rect& column, const Session& session, const Tutor& tutor, TrailHelp help);

}  // namespace wardsim
