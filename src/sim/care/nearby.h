// Keeps the ward busy wherever the observer is: a visit always begins within 20 s and 20 m of them.
#pragma once

#include "sim/care/staff_member.h"

namespace wardsim {

/// Adds a visit if one is needed. Call it about once a second.
void bring_visit_near(const Shift& shift, Vec2 point, Random& random);

}  // namespace wardsim
