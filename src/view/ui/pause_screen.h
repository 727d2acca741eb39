// The session, stopped: the controls again, and the ways on.
#pragma once

#include <optional>

#include "sim/hygiene/rules.h"
#include "view/ui/widgets.h"

namespace wardsim {

enum class PauseChoice { Resume, Introduction, Finish };

std::optional<PauseChoice> draw_pause_screen(Ui& ui, Rules rules, double remaining_s);

}  // namespace wardsim
