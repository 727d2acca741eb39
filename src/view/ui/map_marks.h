// People on a map. Shape tells them apart: staff are round, visitors are diamonds, patients on foot square.
#pragma once

#include "model/sensorlog/role.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// Staff carry their job's initial if there is room for it, and are all alike if not.
void draw_person_mark(Ui& ui, Role role, Vec2 centre, float radius);
/// Round a worker who is on a visit.
void draw_visit_mark(Canvas& canvas, Vec2 centre, float radius);
void draw_you_mark(Canvas& canvas, Vec2 centre, float heading_rad, float radius);

/// Two lines, from the left of `row`.
void draw_map_legend(Ui& ui, Rect row, bool with_you);

}  // namespace wardsim
