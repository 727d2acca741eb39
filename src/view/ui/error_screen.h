// Why a file could not be used.
#pragma once

#include "base/result.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// Returns true when it is dismissed. `way_on` is the id of the button's text.
bool draw_error_screen(Ui& ui, const Diagnostic& error, std::string_view way_on);

}  // namespace wardsim
