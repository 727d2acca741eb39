// Who is playing: the name and the student id that go on each result.
#pragma once

#include "view/ui/widgets.h"

namespace wardsim {

/// They edit the settings.
void draw_name_fields(Ui& ui, const Rect& name_row, const Rect& id_row, bool preferred);

/// Returns true when it is dismissed.
bool draw_name_screen(Ui& ui);

}  // namespace wardsim
