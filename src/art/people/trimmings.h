// The small things that tell one role from another, fixed to a garment.
#pragma once

#include "art/people/tailor.h"

namespace wardsim::people {

/// `worn` is the near mesh that it lies on.
void add_badge(Tailor& tailor, const Mesh& worn, Vec2 at);
void add_buttons(Tailor& tailor, const Mesh& worn, float top_y, int count, float spacing_m);
void add_necktie(Tailor& tailor, const Mesh& shirt);
void add_collar(Tailor& tailor, const Paint& paint);
void add_stethoscope(Tailor& tailor);
/// The print of a patient's gown.
void add_diamonds(Tailor& tailor, const Mesh& worn);

}  // namespace wardsim::people
